import type { Correction } from "banzuke-client";
import { translations } from "../../shared/language";
import { counted, grouped } from "../words";

export const useWords = translations({
  en: {
    profile: "Profile",
    thisIsMe: "This is me",
    missing: "This player has no standing on this ladder",
    missingAdvice:
      "A profile appears after the first match. Check the address, or search the leaderboard.",
    rank: (rank: number) => `Rank ${grouped(rank)}`,
    unlisted: "Not on the board yet",
    offBoard: "Not on the board",
    banned: "Banned from this ladder, and left off its boards.",
    inactive: (unlisted: boolean) =>
      `Inactive${unlisted ? ", and off the overall board" : ""} until their next rated match.`,
    opponentsNeeded: (count: number) =>
      `Needs ${counted(count, "more different opponent")} to be listed.`,
    protectedFor: (count: number) =>
      `Newly promoted: the grade is protected for ${counted(count, "more match", "more matches")}.`,
    lastChange: "last match",
    placement: "Placement",
    placed: (played: number, of: number) => `${played} of ${counted(of, "match", "matches")}`,
    toNext: (distance: number, grade: string) => `${grouped(distance)} more to reach ${grade}`,
    topGrade: "The highest grade",
    record: "Record",
    wins: "Wins",
    places: "Places",
    sharedFirsts: "A shared first place counts as 1st here, but not as a win.",
    placeRange: (from: number, to: number) => `${from}–${to}`,
    latest: (count: number) => `Latest ${grouped(count)} matches`,
    history: "History",
    peak: (rating: string) => `Peak ${rating}`,
    chart: (matches: number, from: string, to: string) =>
      `From ${from} to ${to} over ${counted(matches, "match", "matches")}`,
    noHistory: "The chart begins with the first rated match.",
    rivals: "Head to head",
    opponent: "Opponent",
    outcomes: "W–D–L",
    recent: "Recent matches",
    noMatches: "No matches yet. Play one, and it appears here.",
    versus: "vs",
    others: (count: number) => `and ${grouped(count)} more`,
    win: "Win",
    loss: "Loss",
    draw: "Draw",
    voided: "Void",
    amended: "Amended",
    corrections: "Corrections",
    corrected: (action: Correction["action"], matches: number) => {
      const verb =
        action === "amend" ? "amended" : action.startsWith("void") ? "voided" : "corrected";
      return matches === 1 ? `A match was ${verb}` : `${grouped(matches)} matches were ${verb}`;
    },
    copied: "The ladder from which this one takes its history was corrected.",
    indirect: "Played by others, but it changed the opponents' ratings",
  },
  ja: {
    profile: "プロフィール",
    thisIsMe: "これは自分です",
    missing: "このラダーでの成績がありません",
    missingAdvice:
      "プロフィールは最初の対戦後に表示されます。アドレスを確認するか、ランキングから検索してください。",
    rank: (rank) => `総合 ${grouped(rank)}位`,
    unlisted: "ランキング未掲載",
    offBoard: "ランキング対象外",
    banned: "このラダーから追放されているため、ランキングに掲載されません。",
    inactive: (unlisted) =>
      `休止中です。ランク戦を1戦すると${unlisted ? "総合ランキングに" : ""}復帰します。`,
    opponentsNeeded: (count) => `掲載には、あと${count}人の異なる相手との対戦が必要です。`,
    protectedFor: (count) => `昇格直後のため、あと${count}戦は降格しません。`,
    lastChange: "前回の対戦",
    placement: "認定戦",
    placed: (played, of) => `${of}戦中${played}戦`,
    toNext: (distance, grade) => `${grade}まであと${grouped(distance)}`,
    topGrade: "最高ランク",
    record: "戦績",
    wins: "勝利数",
    places: "順位の分布",
    sharedFirsts: "同率1位は1位に含みますが、勝利数には数えません。",
    placeRange: (from, to) => `${from}〜${to}位`,
    latest: (count) => `直近${grouped(count)}戦`,
    history: "推移",
    peak: (rating) => `最高 ${rating}`,
    chart: (matches, from, to) => `${grouped(matches)}戦で${from}から${to}へ`,
    noHistory: "レート対象の対戦をするとグラフが表示されます。",
    rivals: "相手別の成績",
    opponent: "対戦相手",
    outcomes: "勝–分–敗",
    recent: "最近の対戦",
    noMatches: "まだ対戦がありません。対戦するとここに表示されます。",
    versus: "対",
    others: (count) => `ほか${grouped(count)}人`,
    win: "勝ち",
    loss: "負け",
    draw: "引分",
    voided: "無効",
    amended: "修正済み",
    corrections: "運営による訂正",
    corrected: (action, matches) => {
      const verb = action === "amend" ? "修正" : action.startsWith("void") ? "無効化" : "訂正";
      return `${grouped(matches)}件の対戦を${verb}`;
    },
    copied: "履歴の引き継ぎ元のラダーで訂正がありました。",
    indirect: "本人の対戦ではなく、相手のレートが変わったことによる再計算です",
  },
});
