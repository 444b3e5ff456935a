import { translations } from "../../shared/language";
import type { Exit, MatchState } from "../../shared/types";

const suffixes: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number): string =>
  `${place}${suffixes[ordinals.select(place)] ?? "th"}`;

/** "1 player", "1,200 players". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** The words that several views share. */
export const useCommonWords = translations({
  en: {
    cancel: "Cancel",
    close: "Close",
    save: "Save",
    discard: "Discard changes",
    player: "Player",
    players: "Players",
    match: "Match",
    ladder: "Ladder",
    name: "Name",
    when: "When",
    rating: "Rating",
    points: "Points",
    grade: "Grade",
    change: "Change",
    place: "Place",
    tierRoom: "Tier room",
    reason: "Reason",
    none: "None",
    unranked: "Unranked",
    optional: "optional",
    required: "Fill this in.",
    notWhole: "Enter a whole number.",
    notNumber: "Enter a number, such as 12 or −0.5.",
    stale: "The server is not answering, so this may be out of date. Trying again…",
    nth: ordinal,
    exits: { disconnect: "Disconnected", concede: "Conceded" } satisfies Record<Exit, string>,
    states: {
      open: "Open",
      playing: "Playing",
      disputed: "Disputed",
      settled: "Settled",
      aborted: "Aborted",
      cancelled: "Cancelled",
      voided: "Voided",
    } satisfies Record<MatchState, string>,
  },
  ja: {
    cancel: "キャンセル",
    close: "閉じる",
    save: "保存",
    discard: "変更を破棄",
    player: "プレイヤー",
    players: "プレイヤー",
    match: "試合",
    ladder: "ラダー",
    name: "名前",
    when: "日時",
    rating: "レート",
    points: "ポイント",
    grade: "ランク",
    change: "増減",
    place: "順位",
    tierRoom: "ランク別の卓",
    reason: "理由",
    none: "なし",
    unranked: "ランクなし",
    optional: "任意",
    required: "入力してください。",
    notWhole: "整数を入力してください。",
    notNumber: "12 や −0.5 のような数値を入力してください。",
    stale: "サーバーから応答がないため、表示が古い可能性があります。再接続しています…",
    nth: (place) => `${place}位`,
    exits: { disconnect: "切断", concede: "投了" },
    states: {
      open: "開始待ち",
      playing: "対戦中",
      disputed: "裁定待ち",
      settled: "確定",
      aborted: "中断",
      cancelled: "取り消し",
      voided: "無効",
    },
  },
});
