import { translations } from "banzuke-web/src/shared/language";

export const useReplayWords = translations({
  en: {
    title: "Replay",
    close: "Back to the result",
    loading: "Fetching the replay…",
    unreadable: "This page cannot read that replay.",
    errors: {
      replay_not_found: "This replay is no longer kept.",
      plan_required: "Replays need a member plan.",
    },
    game: (number: number) => `Game ${number}`,
    move: (number: number, of: number) => `Move ${number} of ${of}`,
    back: "Previous move",
    forward: "Next move",
    keys: "← → by move · Page Up, Page Down by game · Home, End",
    dealt: "The cards are dealt",
    plays: "plays",
    passes: "passes",
    gives: "gives cards to",
    clears: "The table clears",
  },
  ja: {
    title: "リプレイ",
    close: "結果に戻る",
    loading: "リプレイを読み込んでいます…",
    unreadable: "このリプレイは再生できない形式です。",
    errors: {
      replay_not_found: "このリプレイはもう保存されていません。",
      plan_required: "リプレイを見るには会員プランが必要です。",
    },
    game: (number) => `第${number}戦`,
    move: (number, of) => `${number} / ${of}手`,
    back: "1手戻る",
    forward: "1手進む",
    keys: "← → で1手ずつ · Page Up・Page Down でゲーム切替 · Home・End",
    dealt: "カードが配られました",
    plays: "カードを出す",
    passes: "パス",
    gives: "カードを渡す →",
    clears: "場が流れる",
  },
});
