// What is open to whom: tier rooms, member plans and replays.
import { useFormat } from "../../shared/format";
import { localName, translations, useLanguage } from "../../shared/language";
import { useNameIn } from "../../shared/names";
import type { Rules } from "../../shared/types";
import { useLadder } from "../ladder";
import { Card } from "../parts/figures";
import { ByPlace, Rows, Sentences } from "./parts";

const useWords = translations({
  en: {
    tierRooms: "Tier rooms",
    about: "Each is a queue of its own, open by grade. The open queue stays open to every grade.",
    party: "Everyone in a party must qualify.",
    grades: (from: string, to: string | null) => (to ? `${from} to ${to}` : `${from} and above`),
    needs: (plan: string) => `Needs the plan ${plan}.`,
    plans: "Member plans",
    noEffect: "A plan never changes how a match is rated.",
    plan: "Plan",
    opens: "Needed for",
    queue: "The queue",
    rooms: "Opening a room",
    replays: "Replays",
    kept: (time: string) => `A match's replay, if the game records one, is kept for ${time}.`,
    viewers: {
      anyone: "It can be downloaded from the match's page.",
      players: "Only the match's own players can download it.",
      hosts: "It is for the game and its operators, and cannot be downloaded here.",
    },
    comma: ", ",
  },
  ja: {
    tierRooms: "ランク別の卓",
    about:
      "ランクに応じて入れる専用のマッチングです。通常のマッチングには、どのランクでも入れます。",
    party: "パーティーの場合は、全員が条件を満たす必要があります。",
    grades: (from, to) => (to ? `${from}〜${to}` : `${from}以上`),
    needs: (plan) => `「${plan}」プランが必要です。`,
    plans: "会員プラン",
    noEffect: "プランの有無で、成績の計算が変わることはありません。",
    plan: "プラン",
    opens: "利用できるもの",
    queue: "マッチング",
    rooms: "ルームの作成",
    replays: "リプレイ",
    kept: (time) => `ゲームが記録したリプレイは、${time}のあいだ保存されます。`,
    viewers: {
      anyone: "対戦結果のページからダウンロードできます。",
      players: "ダウンロードできるのは、その対戦の参加者だけです。",
      hosts: "ゲームと運営のためのもので、ここではダウンロードできません。",
    },
    comma: "、",
  },
});

export function TierRoomsCard() {
  const words = useWords();
  const language = useLanguage();
  const { grades, rules } = useLadder();
  const [gradeName, planName] = [useNameIn(grades), useNameIn(rules.plans)];
  return (
    <Card title={words.tierRooms}>
      <Sentences of={[words.about, rules.match.side_size.max > 1 && words.party]} />
      {rules.tier_rooms.map((room) => {
        const points = room.by_place ?? rules.points?.by_place;
        return (
          <div key={room.id} class="tier-room">
            <div class="card-heading">
              <h3>
                <bdi>{localName(room, language)}</bdi>
              </h3>
              <p>
                {words.grades(
                  gradeName(room.from_grade),
                  room.to_grade && gradeName(room.to_grade),
                )}
              </p>
            </div>
            {points && <ByPlace points={points} />}
            {room.plan !== null && <small>{words.needs(planName(room.plan))}</small>}
          </div>
        );
      })}
    </Card>
  );
}

export function PlansCard() {
  const words = useWords();
  const language = useLanguage();
  const { plans, queue, rooms, tier_rooms, replays } = useLadder().rules;
  const gates = [
    { name: words.queue, plan: queue.plan },
    ...tier_rooms.map((room) => ({ name: localName(room, language), plan: room.plan })),
    { name: words.rooms, plan: rooms.plan },
    { name: words.replays, plan: replays?.plan },
  ];
  const rows = plans.map((each) => [
    localName(each, language),
    gates.flatMap(({ name, plan }) => (plan === each.id ? name : [])).join(words.comma) || "–",
  ]);
  return (
    <Card title={words.plans}>
      <Sentences of={[words.noEffect]} />
      <Rows headings={[words.plan, words.opens]} rows={rows} />
    </Card>
  );
}

export function ReplaysCard({ replays }: { replays: NonNullable<Rules["replays"]> }) {
  const words = useWords();
  const format = useFormat();
  const planName = useNameIn(useLadder().rules.plans);
  const { keep_s, visible_to, plan } = replays;
  return (
    <Card title={words.replays}>
      <Sentences
        of={[
          words.kept(format.duration(keep_s)),
          words.viewers[visible_to],
          plan !== null && visible_to !== "hosts" && words.needs(planName(plan)),
        ]}
      />
    </Card>
  );
}
