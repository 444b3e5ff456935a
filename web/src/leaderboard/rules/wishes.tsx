// What the queue asks of a player beyond a rating.
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useLadder } from "../ladder";
import { Card } from "../parts/figures";
import { Rows, Sentences } from "./parts";
import { useWords as useRulesWords } from "./words";

const useWords = translations({
  en: {
    title: "Taking a seat",
    ready: (time: string) => `When a table is found, everyone has ${time} to accept.`,
    cooldown: (time: string) => `If you do not, you cannot queue for ${time}.`,
    keep: "Those who accepted keep their place in the queue.",
    regions: (list: string[]) => `Matches are played in these regions: ${list.join(", ")}.`,
    latency: "Latency up to",
    any: "Any",
    attribute: (id: string, values: string[]) =>
      `Everyone at a table shares one ${id}: ${values.join(", ")}.`,
    preferred: (time: string) => ` After ${time}, you may get one that you did not ask for.`,
    roles: (list: string[]) => `Each side has these roles: ${list.join(", ")}.`,
    blocks: "The queue never seats you with a player whom you have blocked.",
    refill:
      "You can offer to take a leaver's seat in a running match. It is unrated for you, and the leaver is still rated as one.",
  },
  ja: {
    title: "着席の条件",
    ready: (time) => `相手が見つかったら、全員が${time}以内に参加を承諾する必要があります。`,
    cooldown: (time) => `承諾しなかった場合は、${time}のあいだマッチングに入れません。`,
    keep: "承諾した人は、待ち時間を引き継いで相手を探し直します。",
    regions: (list) => `対戦する地域：${list.join("、")}`,
    latency: "遅延の上限",
    any: "制限なし",
    attribute: (id, values) => `同卓の全員で ${id} をそろえます（${values.join("、")}）。`,
    preferred: (time) => `${time}待つと、希望以外になることがあります。`,
    roles: (list) => `各チームの役割は ${list.join("、")} です。`,
    blocks: "ブロックした相手とは、マッチングで同卓しません。",
    refill:
      "途中退出で空いた席に、代打として入れます。代打の成績は変わらず、抜けた人は途中退出として扱われます。",
  },
});

export function WishesCard() {
  const words = useWords();
  const { waited, atOnce } = useRulesWords();
  const { duration, number } = useFormat();
  const { queue } = useLadder().rules;
  const { ready_check: ready, regions, roles } = queue;
  const until = (seconds: number | null) =>
    seconds === null ? "" : words.preferred(duration(seconds));
  const sentences = [
    ready && words.ready(duration(ready.within_s)),
    ready && ready.cooldown_s > 0 && words.cooldown(duration(ready.cooldown_s)),
    ready && words.keep,
    ...queue.attributes.map(
      ({ id, values, prefer_for_s }) => words.attribute(id, values) + until(prefer_for_s),
    ),
    roles.length > 0 &&
      words.roles(roles.map(({ id, seats }) => `${id} ×${seats}`)) +
        until(queue.prefer_roles_for_s),
    queue.blocks && words.blocks,
    queue.refill && words.refill,
    regions.length > 0 && words.regions(regions),
  ];
  if (!sentences.some(Boolean)) return null;
  return (
    <Card title={words.title}>
      <Sentences of={sentences} />
      <Rows
        headings={[waited, words.latency]}
        rows={queue.latency.map(({ after_s, ms }) => [
          after_s === 0 ? atOnce : duration(after_s),
          ms === null ? words.any : `${number(ms)} ms`,
        ])}
      />
    </Card>
  );
}
