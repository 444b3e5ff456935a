import { translations } from "../../shared/language";
import { counted } from "../kit/words";

export const useFairPlayWords = translations({
  en: {
    title: "Fair play",
    lead: "Players who may be throwing matches to each other, and those who are kept from playing. A scan never punishes by itself.",
    review: "Review list",
    off: "This ladder is not scanned. Add a [collusion] section to its rules to turn that on.",
    scan: "Scan now",
    scanned: "The scan is done.",
    lastScan: (time: string, matches: number) =>
      `The last scan, on ${time}, read ${counted(matches, "match", "matches")}.`,
    neverScanned: "There has been no scan yet.",
    show: "Cases",
    states: { open: "Open", dismissed: "Dismissed", kept_apart: "Kept apart", banned: "Banned" },
    noCases: "There are no such cases.",

    case: "Case",
    missing: "There is no such case",
    dropped: "An open case is dropped when a later scan no longer finds it.",
    back: "Back to Fair play",
    met: "Matches together",
    since: "Since",
    chance: "Chance in honest play",
    oneIn: (odds: string) => `1 in ${odds}`,
    underOneIn: (odds: string) => `Under 1 in ${odds}`,
    decided: "Decided",
    outcome: "Outcome",
    actions: { dismiss: "Dismiss", keep_apart: "Keep apart", void_and_ban: "Void and ban" },
    questions: {
      dismiss: "Dismiss this case?",
      keep_apart: "Keep these players apart?",
      void_and_ban: "Void their matches, and ban them?",
    },
    effects: {
      dismiss: "They may share a table. The case opens again if the evidence grows by half.",
      keep_apart:
        "They will no longer share a table through the queue, a party or a room. Dismissing the case undoes it.",
      void_and_ban:
        "The matches that they played together will count for nobody, and later ones are rated again. To undo it, you must lift each ban and amend each match.",
    },
    done: {
      dismiss: "The case is dismissed.",
      keep_apart: "They are kept apart.",
      void_and_ban: "The players are banned.",
    },
    whom: "Ban for good",
    nobody: "Choose at least one player to ban.",
    seen: "Players see this as you write it.",

    bans: "Suspended and banned",
    noBans: "Nobody is suspended or banned. To ban a player, open their page.",
    state: "State",
    until: "Until",
    forGood: "For good",
    conduct: {
      good: "In good standing",
      warned: "Warned",
      suspended: "Suspended",
      banned: "Banned",
    },
    leaving: "Left too many matches",
  },
  ja: {
    title: "フェアプレー",
    lead: "談合の疑いがあるプレイヤーと、参加を制限されているプレイヤーです。スキャンだけで処分されることはありません。",
    review: "要確認リスト",
    off: "このラダーはスキャンの対象外です。有効にするには、ルールに [collusion] を追加してください。",
    scan: "今すぐスキャン",
    scanned: "スキャンが完了しました。",
    lastScan: (time, matches) =>
      `前回のスキャン（${time}）では、${matches.toLocaleString("ja")}試合を調べました。`,
    neverScanned: "スキャンはまだ行われていません。",
    show: "案件",
    states: { open: "未対応", dismissed: "問題なし", kept_apart: "同卓禁止", banned: "追放済み" },
    noCases: "該当する案件はありません。",

    case: "案件",
    missing: "案件が見つかりません",
    dropped: "未対応の案件は、その後のスキャンで検出されなくなると削除されます。",
    back: "フェアプレーに戻る",
    met: "同卓した試合",
    since: "対象の開始日時",
    chance: "偶然に起こる確率",
    oneIn: (odds) => `${odds}分の1`,
    underOneIn: (odds) => `${odds}分の1未満`,
    decided: "対応",
    outcome: "実行結果",
    actions: {
      dismiss: "問題なしとする",
      keep_apart: "同卓を禁止",
      void_and_ban: "無効にして追放",
    },
    questions: {
      dismiss: "この案件を問題なしとしますか？",
      keep_apart: "同卓を禁止しますか？",
      void_and_ban: "試合を無効にして、追放しますか？",
    },
    effects: {
      dismiss: "今後も同卓できます。根拠の強さが1.5倍になると、再び未対応になります。",
      keep_apart:
        "キュー、パーティー、ルームのいずれでも同卓できなくなります。案件を問題なしとすると解除されます。",
      void_and_ban:
        "同卓した試合を誰の成績にも数えず、後続の試合を再計算します。元に戻すには、追放の解除と試合の修正を1件ずつ行う必要があります。",
    },
    done: {
      dismiss: "問題なしとしました。",
      keep_apart: "同卓を禁止しました。",
      void_and_ban: "プレイヤーを追放しました。",
    },
    whom: "永久追放するプレイヤー",
    nobody: "追放するプレイヤーを1人以上選んでください。",
    seen: "入力したままの内容が、プレイヤーに表示されます。",

    bans: "参加停止・追放中のプレイヤー",
    noBans: "該当するプレイヤーはいません。追放は、プレイヤーのページから行えます。",
    state: "状態",
    until: "期限",
    forGood: "無期限",
    conduct: { good: "問題なし", warned: "警告中", suspended: "参加停止中", banned: "追放中" },
    leaving: "途中退出の繰り返し",
  },
});
