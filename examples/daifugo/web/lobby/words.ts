import type { Ladder } from "banzuke-client";
import { translations } from "banzuke-web/src/shared/language";

export type PassphraseRule = NonNullable<Ladder["rules"]>["rooms"]["passphrase"];

const limitInEnglish = ({ max_length, script }: PassphraseRule) =>
  `${max_length} ${script === "hiragana" ? "hiragana" : max_length === 1 ? "character" : "characters"}`;
const limitInJapanese = ({ max_length, script }: PassphraseRule) =>
  `${script === "hiragana" ? "ひらがな" : ""}${max_length}文字まで`;

export const useLobbyWords = translations({
  en: {
    tagline: "Four players, four games, one ladder.",
    name: "Name",
    password: "Password",
    signIn: "Sign in",
    newMember: "A new name makes a new member. This is a demo: do not use a real password.",
    expired: "Your sign-in has expired. Sign in again to carry on where you were.",
    signOut: "Sign out",
    record: (sets: number, wins: number) => `Sets ${sets} · Wins ${wins}`,
    rank: (rank: number) => `Rank ${rank}`,
    untilListed: (sets: number) => `Play ${sets} more to join the leaderboard`,
    untilMet: (players: number) => `Meet ${players} more to join the leaderboard`,
    play: "Play ranked",
    takenOver:
      "You were away too long, so the AI has your seat. That set counts as last place once it ends.",
    lapsed: {
      ticket: "The search ended without a table.",
      unanswered: "You did not answer in time.",
      room: "The room did not fill in time.",
    },

    rooms: "Friends' rooms",
    noRooms: "No room is open. Open one, and invite three friends.",
    openRoom: "Open a room",
    open: "Open",
    join: "Join",
    joinRoom: "Join the room",
    locked: "Needs a passphrase",
    passphrase: "Passphrase",
    passphraseHint: (rule: PassphraseRule) =>
      `Up to ${limitInEnglish(rule)}. With none, anyone may join.`,
    badPassphrase: (rule: PassphraseRule) => `A passphrase is up to ${limitInEnglish(rule)}.`,

    waitingRoom: "Waiting room",
    searching: "Looking for players near your points",
    botAt: (time: string) => `Bot from ${time}`,
    botReady: "Bot ready",
    emptySeat: "Waiting…",
    botsNote: "Bots fill the seats that nobody takes, and make the set worth fewer points.",
    tableFound: "A table is ready",
    accept: "Accept",
    decline: "Decline",
    accepted: "Waiting for the others to accept",
    declineCost: (time: string) => `If you do not accept, you cannot queue for ${time}.`,
    resumed: "Someone did not accept. You keep your place in the queue.",
    room: "Friends' room",
    roomNote: "The set starts when four have joined. It is ranked, and has no bots.",
    invitation: "Link for your friends",
    leave: "Leave the room",
  },
  ja: {
    tagline: "4人で4ゲーム。番付の頂点を目指そう。",
    name: "名前",
    password: "パスワード",
    signIn: "ログイン",
    newMember:
      "新しい名前なら、そのまま会員登録されます。デモなので、普段のパスワードは使わないでください。",
    expired: "ログインの有効期限が切れました。もう一度ログインすると続きから再開できます。",
    signOut: "ログアウト",
    record: (sets, wins) => `${sets}戦 ${wins}勝`,
    rank: (rank) => `${rank}位`,
    untilListed: (sets) => `あと${sets}戦でランキングに掲載`,
    untilMet: (players) => `あと${players}人と対戦するとランキングに掲載`,
    play: "ランク戦を始める",
    takenOver:
      "切断が続いたため、AIが代打ちしています。この対戦は終了後に最下位として記録されます。",
    lapsed: {
      ticket: "対戦相手が見つかりませんでした。",
      unanswered: "時間内に応答がありませんでした。",
      room: "時間内に4人そろいませんでした。",
    },

    rooms: "フレンドルーム",
    noRooms: "募集中のルームはありません。ルームを作って3人を招待しましょう。",
    openRoom: "ルームを作る",
    open: "作成",
    join: "参加",
    joinRoom: "ルームに参加",
    locked: "合言葉あり",
    passphrase: "合言葉",
    passphraseHint: (rule) => `${limitInJapanese(rule)}。空欄なら誰でも参加できます。`,
    badPassphrase: (rule) => `合言葉は${limitInJapanese(rule)}です。`,

    waitingRoom: "待合室",
    searching: "ポイントの近い相手を探しています",
    botAt: (time) => `${time}からボット`,
    botReady: "ボット待機中",
    emptySeat: "募集中…",
    botsNote: "空いた席にはボットが入ります。ボットがいるとポイントの増減は小さくなります。",
    tableFound: "対戦相手が見つかりました",
    accept: "承諾",
    decline: "辞退",
    accepted: "ほかの人の承諾を待っています",
    declineCost: (time) => `承諾しないと、${time}のあいだ待合室に入れません。`,
    resumed: "承諾しなかった人がいました。待ち時間を引き継いで探しています。",
    room: "フレンドルーム",
    roomNote: "4人そろうと始まります。ランク戦として記録され、ボットは入りません。",
    invitation: "招待リンク",
    leave: "ルームを出る",
  },
});
