import { translations } from "../../shared/language";
import { counted, grouped } from "../words";

const matches = (count: number) => counted(count, "rated match", "rated matches");

export const useWords = translations({
  en: {
    version: (version: number) => `Version ${version}`,
    table: "The match",
    players: "Players",
    teams: "Teams",
    teamSize: "Team size",
    games: "Games",
    draws: "Draws",
    allowed: (yes: boolean): string => (yes ? "Yes" : "No"),
    minDuration: (time: string) =>
      `A match shorter than ${time} counts only for those who leave it.`,
    roomLimit: (count: number) =>
      `In rooms with friends, up to ${counted(count, "match", "matches")} a day count.`,

    grades: "Grades",
    from: "From",
    gradesNote: "Your grade can fall as well as rise.",
    protection: (count: number) =>
      `After a promotion, you cannot drop out of the grade for ${matches(count)}, unless you leave one early.`,
    titles: "Titles",
    titlesWon: "Some are won in a season, and held through the next unless they are permanent.",
    titlesNote: "The operators grant these. A title is shown in place of the grade.",
    permanent: "Permanent",

    model: (name: string) =>
      `Ratings follow ${name}: beating stronger opponents gains more, and losing to weaker ones costs more.`,
    start: (value: string) => `New players start on ${value}.`,
    floor: (value: string) => `Nobody falls below ${value}.`,
    kWho: "Who",
    kMost: "Most that a match moves",
    kMatches: (count: number) => `Under ${counted(count, "match", "matches")}`,
    kRating: (rating: string) => `Rated under ${rating}`,
    kRest: "Everyone else",
    kAll: "Everyone",
    spreadOut: "A smaller table is spread evenly along this list.",
    gap: (per: string, boost: string, cap: string) =>
      `For every ${per} points that your opponents have over you on average, you gain ${boost} more or lose ${boost} less, up to ${cap}. Against weaker opponents it is the other way round.`,
    inPlacement: (factor: string) => `In placement, your gains and losses count ${factor}.`,
    againstPlacement: (factor: string) =>
      `After that, a match with someone in placement counts ${factor}.`,
    botsAtTable: "Bots at the table",
    multiplier: "The match counts",
    orMore: (count: number) => `${count} or more`,
    tiers: "Start tiers",
    tiersNote:
      "The operators can grant a higher start for results elsewhere, before your first match.",
    tier: "Tier",

    placement: (count: number) =>
      `Your first ${matches(count)} ${count === 1 ? "is" : "are"} placement.`,
    hiddenGrade: "Until they are over, your grade shows as Unranked.",
    starsNote: "Stars say how well the ladder knows your strength.",
    stars: "Stars",
    placementAndStars: "Placement and confidence",
    sigma: "Uncertainty at most",

    sort: {
      rating: "The highest number ranks first.",
      average_place: "The best average place ranks first.",
    },
    minMatches: (count: number) => `It takes ${matches(count)} in the period to be listed.`,
    minOpponents: (count: number) =>
      `You must also have met ${counted(count, "different opponent")} in it, not counting bots.`,
    maxBots: (count: number) =>
      `A match with more than ${counted(count, "bot")} is left out of the average place.`,
    months: (zone: string) => `Monthly boards turn over at midnight, ${zone} time.`,

    queue: "Matchmaking",
    waited: "After waiting",
    atOnce: "At once",
    window: "Opponents within",
    any: "Any gap",
    placementWindow: (factor: string) => `In placement, that range is ${factor}.`,
    botSeats: "Seats that bots may fill",
    rematch: (within: string, until: string) =>
      `Players who met less than ${within} ago are kept apart, until one has waited ${until}.`,
    shortHanded: (time: string) => `After ${time}, a match may start without a full table.`,
    timeout: (time: string) => `The search ends after ${time}.`,

    leaving: "Leaving a match",
    grace: (time: string) => `If you lose your connection, you have ${time} to come back.`,
    disconnect: {
      last: "A player who does not come back takes the last place.",
      unrated: "If a player does not come back, the match is unrated.",
    },
    concede: {
      seat: "Conceding takes you out, and the others play on.",
      match: "Conceding ends the match for everyone.",
    },
    penalty: (amount: number) => `Leaving costs ${grouped(amount)} on top of the result.`,

    pairing: "Pairing",
    alive: "Players left",
    shape: "Who meets whom",
    shapes: {
      ring: "One circle of home and away",
      free: "One home, one away",
      offset: "A set number of seats along",
      mutual: "In pairs",
    },
    noRepeat: "Rounds before a repeat",

    payouts: "Payouts",
    stake: (amount: string, currency: string) => `Each player puts in ${amount} ${currency}.`,
    rake: (share: string) => `The house takes ${share} of the pot first.`,
    remainder: {
      players: "What rounding leaves over goes to the players.",
      house: "What rounding leaves over goes to the house.",
    },
    ties: "Each row divides the pot for one way that a match can end.",
  },
  ja: {
    version: (version) => `第${version}版`,
    table: "対戦形式",
    players: "人数",
    teams: "チーム数",
    teamSize: "チームの人数",
    games: "ゲーム数",
    draws: "引き分け",
    allowed: (yes) => (yes ? "あり" : "なし"),
    minDuration: (time) => `${time}未満の対戦は、途中で抜けたプレイヤーにだけ反映されます。`,
    roomLimit: (count) => `ルームでの対戦は、1日${count}戦まで成績に反映されます。`,

    grades: "ランク",
    from: "必要値",
    gradesNote: "ランクは数値に応じて上がり、下がることもあります。",
    protection: (count) => `昇格後の${count}戦は降格しません。途中退出した場合を除きます。`,
    titles: "称号",
    titlesWon: "シーズンの報酬になる称号もあります。永世以外は、次のシーズンの終わりまで有効です。",
    titlesNote: "称号は運営から授与され、ランクの代わりに表示されます。",
    permanent: "永世",

    model: (name) =>
      `レートは ${name} で計算します。格上に勝つほど大きく上がり、格下に負けるほど大きく下がります。`,
    start: (value) => `初期値は${value}です。`,
    floor: (value) => `${value}より下がることはありません。`,
    kWho: "対象",
    kMost: "1戦での最大変動",
    kMatches: (count) => `${count}戦未満`,
    kRating: (rating) => `レート${rating}未満`,
    kRest: "それ以外",
    kAll: "全員",
    spreadOut: "人数が少ない卓では、この表を均等に割り当てます。",
    gap: (per, boost, cap) =>
      `相手の平均が自分より${per}ポイント高いごとに、増加は${boost}大きく、減少は${boost}小さくなります（最大${cap}）。相手が格下の場合は逆になります。`,
    inPlacement: (factor) => `認定戦の間は、増減が ${factor} になります。`,
    againstPlacement: (factor) => `認定戦中のプレイヤーと同卓すると、増減が ${factor} になります。`,
    botsAtTable: "同卓のボット数",
    multiplier: "増減の倍率",
    orMore: (count) => `${count}以上`,
    tiers: "開始ポイント",
    tiersNote: "最初の対戦の前であれば、実績に応じて運営が開始ポイントを設定できます。",
    tier: "区分",

    placement: (count) => `最初の${count}戦は認定戦です。`,
    hiddenGrade: "認定戦が終わるまでは「ランクなし」と表示されます。",
    starsNote: "星の数は、実力がどれだけ正確に測れているかを表します。",
    stars: "星",
    placementAndStars: "認定戦と信頼度",
    sigma: "不確かさの上限",

    sort: { rating: "数値の高い順に並びます。", average_place: "平均順位の良い順に並びます。" },
    minMatches: (count) => `掲載には、期間内に${count}戦以上が必要です。`,
    minOpponents: (count) => `期間内に、ボット以外の異なる相手${count}人以上との対戦も必要です。`,
    maxBots: (count) => `ボットが${count}体を超える対戦は、平均順位に含まれません。`,
    months: (zone) => `月間ランキングは ${zone} の0時に切り替わります。`,

    queue: "マッチング",
    waited: "待ち時間",
    atOnce: "開始直後",
    window: "相手との差",
    any: "制限なし",
    placementWindow: (factor) => `認定戦の間は、この範囲が ${factor} になります。`,
    botSeats: "ボットが入れる席",
    rematch: (within, until) =>
      `${within}以内に対戦した相手とは、どちらかが${until}待つまで再戦しません。`,
    shortHanded: (time) => `${time}待つと、満員でなくても対戦が始まることがあります。`,
    timeout: (time) => `${time}で相手が見つからなければ終了します。`,

    leaving: "途中退出",
    grace: (time) => `切断されても、${time}以内なら復帰できます。`,
    disconnect: {
      last: "復帰しなかったプレイヤーは最下位になります。",
      unrated: "復帰しないプレイヤーがいると、その対戦はレート対象外になります。",
    },
    concede: {
      seat: "投了すると自分だけが抜け、対戦は続きます。",
      match: "投了すると、全員の対戦が終了します。",
    },
    penalty: (amount) => `途中で抜けると、結果とは別に${grouped(amount)}引かれます。`,

    pairing: "組み合わせ",
    alive: "残り人数",
    shape: "方式",
    shapes: {
      ring: "全員でひとつの輪",
      free: "ホームとアウェーを1戦ずつ",
      offset: "決まった数だけ先の席",
      mutual: "2人1組",
    },
    noRepeat: "再戦までのラウンド数",

    payouts: "配当",
    stake: (amount, currency) => `参加費は1人 ${amount} ${currency} です。`,
    rake: (share) => `総額の${share}を手数料として先に差し引きます。`,
    remainder: {
      players: "端数はプレイヤーに配られます。",
      house: "端数は運営の取り分になります。",
    },
    ties: "同率を含む結果ごとの取り分です。",
  },
});
