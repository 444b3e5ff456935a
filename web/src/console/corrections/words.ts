// The words that more than one view of corrections uses.
import { translations } from "../../shared/language";

export const useCorrectionWords = translations({
  en: {
    title: "Corrections",
    actions: {
      void: "Void a match",
      amend: "Amend a match",
      void_player: "Void a player's matches",
      copy: "Copy a history",
      import: "Import results",
      prizes: "Pay a season's prizes",
      scan: "Scan for collusion",
      round: "Draw a tournament's round",
      refunds: "Return a tournament's fees",
    },
    dryRun: "Preview",
    who: "By",
  },
  ja: {
    title: "試合の訂正",
    actions: {
      void: "試合を無効にする",
      amend: "試合の結果を修正する",
      void_player: "プレイヤーの試合を無効にする",
      copy: "履歴のコピー",
      import: "結果のインポート",
      prizes: "シーズン報酬の支払い",
      scan: "談合のスキャン",
      round: "大会の組み合わせ作成",
      refunds: "大会の参加費の返金",
    },
    dryRun: "プレビュー",
    who: "操作者",
  },
});
