// What time does to a standing: seasons, and not playing.
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import type { Rules } from "../../shared/types";
import { Card } from "../parts/figures";
import { TitleBadge } from "../parts/grade";
import { counted, useCommonWords } from "../words";
import { Rows, Sentences } from "./parts";

const useWords = translations({
  en: {
    seasons: "Seasons",
    calendar: "The leaderboard says when the current season ends.",
    months: (count: number) => `Regular seasons last ${counted(count, "month")}.`,
    soft: (keep: string, toward: string) =>
      `When a season ends, you keep ${keep} of your distance from ${toward}.`,
    hard: "When a season ends, everyone starts again as a newcomer.",
    again: "Your record starts again, with any placement, and titles that are not permanent lapse.",
    kept: "Final boards are kept for good.",
    prizes: "Prizes go by final rank. Players who share a rank each get its whole prize.",
    inactivity: "Inactivity",
    after: (time: string) => `After ${time} without a rated match, you are inactive.`,
    notice: (time: string) => `You are warned ${time} before you become inactive.`,
    unlist: "Inactive players leave the overall board.",
    decay: (amount: string, every: string, floor: string) =>
      `You lose ${amount} then, and again every ${every}, down to ${floor}.`,
    back: "One rated match makes you active again.",
  },
  ja: {
    seasons: "シーズン",
    calendar: "今シーズンの終了日時は、ランキングのページに表示されます。",
    months: (count) => `通常のシーズンは${count}か月ごとです。`,
    soft: (keep, toward) => `シーズンが終わると、${toward}との差の${keep}を引き継ぎます。`,
    hard: "シーズンが終わると、全員が初期値から再出発します。",
    again: "戦績はリセットされ、認定戦もやり直します。永世以外の称号は失効します。",
    kept: "最終ランキングは、その後もずっと残ります。",
    prizes: "報酬は最終順位で決まります。同順位の場合は、全員が満額を受け取ります。",
    inactivity: "休止",
    after: (time) => `ランク戦を${time}行わないと、休止中になります。`,
    notice: (time) => `休止中になる${time}前にお知らせします。`,
    unlist: "休止中は総合ランキングに掲載されません。",
    decay: (amount, every, floor) =>
      `休止中になった時点と、その後${every}ごとに${amount}減ります（下限は${floor}）。`,
    back: "ランク戦を1戦すると復帰します。",
  },
});

export function SeasonsCard({ seasons }: { seasons: NonNullable<Rules["seasons"]> }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const { months, reset, keep, toward, currency, prizes } = seasons;
  const rows = prizes.map(({ to_rank, amount, title }, at) => [
    [...new Set([(prizes[at - 1]?.to_rank ?? 0) + 1, to_rank])].map(format.number).join("–"),
    <>
      {title !== null && <TitleBadge id={title} />}{" "}
      {amount > 0 && <bdi>{`${format.number(amount)} ${currency}`}</bdi>}
    </>,
  ]);
  return (
    <Card title={words.seasons}>
      <Sentences
        of={[
          months !== null && words.months(months),
          reset === "soft" ? words.soft(keep, format.number(toward)) : words.hard,
          words.again,
          words.kept,
          words.calendar,
          prizes.length > 0 && words.prizes,
        ]}
      />
      <Rows headings={[common.rank, common.prize]} rows={rows} />
    </Card>
  );
}

export function InactivityCard({ inactivity }: { inactivity: NonNullable<Rules["inactivity"]> }) {
  const words = useWords();
  const { duration, number } = useFormat();
  const { after_s, notice_s, unlist, decay } = inactivity;
  return (
    <Card title={words.inactivity}>
      <Sentences
        of={[
          words.after(duration(after_s)),
          decay && words.decay(number(decay.points), duration(decay.every_s), number(decay.floor)),
          notice_s > 0 && words.notice(duration(notice_s)),
          unlist && words.unlist,
          words.back,
        ]}
      />
    </Card>
  );
}
