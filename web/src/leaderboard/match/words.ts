import { translations } from "../../shared/language";
import { counted, grouped, ordinal } from "../words";

export const useWords = translations({
  en: {
    match: "Match",
    missing: "There is no such match",
    missingAdvice: "Check the address, or find the match on a player's profile.",
    hidden: "This match has not ended",
    hiddenAdvice: "Only its players can see it until then. Come back when it is over.",
    result: "Result",
    place: "Place",
    team: "Team",
    games: "Games",
    score: "Score",
    payout: "Payout",
    change: "Change",
    states: {
      open: "Waiting to start",
      playing: "In play",
      disputed: "Disputed",
      settled: "Finished",
      aborted: "Abandoned",
      cancelled: "Cancelled",
      voided: "Voided",
    },
    voided: "An operator voided this match, so it counts for nobody.",
    amended: "An operator amended this result.",
    reasons: {
      "too-short": "The match was too short, so it counts only for those who left.",
      disconnect: "Someone disconnected, so the match counts for nobody.",
      "all-humans-left": "Every player left.",
      concede: "A player conceded, which ended the match.",
      decision: "An operator decided this match.",
      "never-started": "The match never started. Nobody lost anything.",
      "host-timeout": "The game's server stopped answering. Nobody lost anything.",
      unclaimed: "Nobody reported the result in time. Nobody lost anything.",
      "dispute-timeout":
        "The players disagreed, and no decision came in time. Nobody lost anything.",
      unratable: "The result could not be rated. Nobody lost anything.",
    },
    tieRule: "Equal totals are decided by the latest game in which the scores differ.",
    split: (
      ahead: string,
      behind: string,
      total: string,
      by: { game: number; won: string; lost: string },
    ) =>
      `${ahead} and ${behind} both have ${total}. In game ${by.game}, ${ahead} scored ${by.won} against ${by.lost}.`,
    placesGiven:
      "Some scores are equal, but the result came with its places, and those decide the order.",
    stakes: "Stakes",
    stake: "Stake",
    pot: "Pot",
    rake: "Rake",
    house: "Left to the house",
    returned: "The stakes were returned.",
    rounds: "Rounds",
    round: (number: number) => `Round ${number}`,
    roundsNote: "The player on the left was at home",
    versus: "vs",
    ghost: "Ghost",
    relaxed: (used: number, asked: number) =>
      `Repeats were avoided for ${counted(used, "round")}, as ${asked} was impossible.`,
    seed: "Seed of the draw",
    digest: "Its digest, published in round 1",

    receipts: "Why the numbers moved",
    why: (name: string | null, change: number) => {
      const verb =
        change === 0
          ? "stay level"
          : `${change > 0 ? "gain" : "lose"} ${grouped(Math.abs(change))}`;
      return `Why did ${name ?? "I"} ${verb}?`;
    },
    total: "Total",
    outcomes: { win: "Won", loss: "Lost", draw: "Drew" },
    finished: (place: number, shared: boolean) =>
      `${shared ? "Tied for" : "Finished"} ${ordinal(place)}`,
    left: "Left the match",
    elo: (expected: string, k: string) =>
      `The ratings before the match predicted a result of ${expected}, where a win is 100%. Doing better gains and doing worse loses, by up to ${k}.`,
    skill: (own: string, theirs: string) =>
      `Rated ${own}, against opponents who averaged ${theirs}. The more a result surprises, and the less the ladder knows a player, the further it moves them.`,
    base: "What that place is worth on this ladder.",
    baseShared: "Those who tie share what their places are worth.",
    baseLeft: "Leaving counts as the last place.",
    stronger: "Opponents had more points",
    weaker: "Opponents had fewer points",
    gap: "The gap in points to the opponents",
    scaled: (gain: boolean, factor: string) =>
      `The ${gain ? "gain" : "loss"} is multiplied by ${factor}.`,
    in_placement: "Still in placement",
    against_placement: "Someone at the table was in placement",
    bots: "Bots were at the table",
    penalty: "Penalty for leaving",
    penaltyNote: "Taken for disconnecting or conceding, on top of the result.",
    floor: "Held at the floor",
    floorNote: "Nobody falls below the ladder's lowest value.",
    limit: "Held at the ceiling",
    limitNote: "Nobody rises above 1,000,000,000.",
  },
  ja: {
    match: "対戦結果",
    missing: "対戦が見つかりません",
    missingAdvice: "アドレスを確認するか、プレイヤーのプロフィールから探してください。",
    hidden: "この対戦はまだ終わっていません",
    hiddenAdvice: "終了までは参加者だけが見られます。対戦が終わってからお越しください。",
    result: "結果",
    place: "順位",
    team: "チーム",
    games: "各ゲームのスコア",
    score: "スコア",
    payout: "配当",
    change: "増減",
    states: {
      open: "開始待ち",
      playing: "対戦中",
      disputed: "審議中",
      settled: "終了",
      aborted: "中断",
      cancelled: "中止",
      voided: "無効",
    },
    voided: "運営がこの対戦を無効にしました。誰の成績にも反映されません。",
    amended: "運営がこの対戦の結果を修正しました。",
    reasons: {
      "too-short": "対戦時間が短いため、途中で抜けたプレイヤーにだけ反映されました。",
      disconnect: "切断があったため、誰の成績にも反映されません。",
      "all-humans-left": "全員が途中で抜けました。",
      concede: "投了により対戦が終了しました。",
      decision: "運営の裁定で決まった対戦です。",
      "never-started": "対戦は始まりませんでした。成績への影響はありません。",
      "host-timeout": "ゲームサーバーの応答が途絶えました。成績への影響はありません。",
      unclaimed: "期限までに結果が報告されませんでした。成績への影響はありません。",
      "dispute-timeout":
        "結果の申告が食い違い、期限までに裁定されませんでした。成績への影響はありません。",
      unratable: "結果を計算できませんでした。成績への影響はありません。",
    },
    tieRule: "合計が同点のときは、スコアに差がついた最後のゲームで順位を決めます。",
    split: (ahead, behind, total, by) =>
      `${ahead}と${behind}はともに合計${total}で、第${by.game}ゲームで${by.won}対${by.lost}と上回った${ahead}が上位です。`,
    placesGiven: "同点のスコアがありますが、結果とともに報告された順位が優先されます。",
    stakes: "参加費と配当",
    stake: "参加費",
    pot: "総額",
    rake: "手数料",
    house: "運営の取り分",
    returned: "参加費は返却されました。",
    rounds: "ラウンド",
    round: (number) => `ラウンド${number}`,
    roundsNote: "左がホーム側",
    versus: "対",
    ghost: "ゴースト",
    relaxed: (used, asked) =>
      `${asked}ラウンド分の再戦回避ができないため、${used}ラウンド分に緩和しました。`,
    seed: "抽選のシード",
    digest: "ラウンド1で公開されたダイジェスト",

    receipts: "増減の内訳",
    why: (name, change) => {
      const verb =
        change === 0
          ? "変わらなかった"
          : `${grouped(Math.abs(change))}${change > 0 ? "増えた" : "減った"}`;
      return `${name ?? "自分"}はなぜ${verb}？`;
    },
    total: "合計",
    outcomes: { win: "勝ち", loss: "負け", draw: "引き分け" },
    finished: (place, shared) => `${shared ? "同率" : ""}${place}位`,
    left: "途中退出",
    elo: (expected, k) =>
      `対戦前のレートから予想された成績は、勝ちを100%として${expected}でした。予想を上回れば増え、下回れば減ります（最大${k}）。`,
    skill: (own, theirs) =>
      `対戦前のレートは${own}、相手の平均は${theirs}でした。意外な結果ほど、また実力がまだ測れていないうちほど大きく動きます。`,
    base: "この順位の基本ポイントです。",
    baseShared: "同率の場合は、該当する順位のポイントを平均します。",
    baseLeft: "途中退出は最下位として扱われます。",
    stronger: "相手のポイントが上",
    weaker: "相手のポイントが下",
    gap: "相手とのポイント差",
    scaled: (gain, factor) => `${gain ? "増加" : "減少"}分が${factor}倍になります。`,
    in_placement: "認定戦の期間中",
    against_placement: "認定戦中のプレイヤーと同卓",
    bots: "ボットと同卓",
    penalty: "途中退出のペナルティ",
    penaltyNote: "切断や投了をすると、結果とは別に引かれます。",
    floor: "下限で停止",
    floorNote: "ラダーの下限より下がることはありません。",
    limit: "上限で停止",
    limitNote: "1,000,000,000を超えることはありません。",
  },
});
