import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useLadder } from "../ladder";
import { Card } from "../parts/figures";
import { counted } from "../words";
import { Rows, Sentences } from "./parts";

const useWords = translations({
  en: {
    title: "Fair play",
    disconnect: (count: number) => `A disconnect gives ${counted(count, "strike")}.`,
    concede: (count: number) => `Conceding gives ${counted(count, "strike")}.`,
    fade: (time: string) => `A strike fades after ${time}.`,
    blameless: "A match that is cancelled or voided gives none.",
    scanned:
      "Matches are checked for players who lose to each other on purpose. An operator decides each case.",
    strikes: "Strikes",
    brings: "What follows",
    warning: "A warning",
    suspension: (time: string) => `No queue or room for ${time}, each time`,
    ban: "A ban for good, and off the boards",
  },
  ja: {
    title: "フェアプレー",
    disconnect: (count) => `切断すると、違反点が${count}点付きます。`,
    concede: (count) => `投了すると、違反点が${count}点付きます。`,
    fade: (time) => `違反点は${time}で消えます。`,
    blameless: "中止や無効になった対戦では、違反点は付きません。",
    scanned: "わざと負けて相手を勝たせる行為がないか調べています。処分は運営が個別に判断します。",
    strikes: "違反点",
    brings: "措置",
    warning: "警告",
    suspension: (time) => `そのつど${time}の参加停止`,
    ban: "永久追放、ランキングから除外",
  },
});

export function FairPlayCard() {
  const words = useWords();
  const format = useFormat();
  const { bans, collusion } = useLadder().rules;
  if (!bans && !collusion) return null;
  const steps: [number, string][] = bans
    ? [
        [bans.warn_at, words.warning],
        [bans.suspend_at, words.suspension(format.duration(bans.suspend_for_s))],
        [bans.ban_at, words.ban],
      ]
    : [];
  // A step that a harsher one overtakes never comes.
  const rows = steps.filter(([count], at) => steps.slice(at + 1).every(([next]) => count < next));
  const strikes = bans && [
    bans.disconnect > 0 && words.disconnect(bans.disconnect),
    bans.concede > 0 && words.concede(bans.concede),
    words.fade(format.duration(bans.window_s)),
    words.blameless,
  ];
  return (
    <Card title={words.title}>
      <Sentences of={[...(strikes ?? []), collusion && words.scanned]} />
      <Rows headings={[words.strikes, words.brings]} rows={rows} />
    </Card>
  );
}
