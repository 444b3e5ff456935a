// Which queues and rooms would take a player now, and what they lack for the others.
import type { Access, Door } from "banzuke-client";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useNameIn } from "../../shared/names";
import { useFairPlayWords } from "../fair-play/words";
import { Card, Table } from "../kit/layout";
import { counted } from "../kit/words";
import type { LadderProps } from "../workspace";

const useWords = translations({
  en: {
    title: "Where they can play",
    where: "Where",
    queue: "The open queue",
    rooms: "Opening a room",
    open: "Open",
    shut: "Closed",
    grade: (grade: string, distance: number) =>
      `Needs ${grade}${distance > 0 ? `, which is ${distance.toLocaleString("en")} away` : ""}.`,
    outgrown: (grade: string) => `For grades up to ${grade}.`,
    placement: (count: number) =>
      `Needs ${counted(count, "more placement match", "more placement matches")}.`,
    plan: (plan: string) => `Needs the plan ${plan}.`,
    cooling: (time: string) => `They did not accept a ready check, and cannot queue until ${time}.`,
    idle: { warned: "They have been warned for inactivity.", inactive: "They are inactive." },
    nextStep: (time: string) => `Unless they play, the next step comes on ${time}.`,
  },
  ja: {
    title: "参加できる場所",
    where: "場所",
    queue: "通常のキュー",
    rooms: "ルームの作成",
    open: "参加可",
    shut: "参加不可",
    grade: (grade, distance) =>
      `${grade}以上が必要です${distance > 0 ? `（あと${distance.toLocaleString("ja")}）` : ""}。`,
    outgrown: (grade) => `${grade}までが対象です。`,
    placement: (count) => `認定戦があと${count}戦必要です。`,
    plan: (plan) => `「${plan}」プランが必要です。`,
    cooling: (time) => `参加確認に応じなかったため、${time} までキューに入れません。`,
    idle: { warned: "休止の予告を受けています。", inactive: "休止中です。" },
    nextStep: (time) => `対戦がなければ、${time} に次の段階へ進みます。`,
  },
});

export function Doors({ ladder, access }: LadderProps & { access: Access }) {
  const words = useWords();
  const { state } = useFairPlayWords();
  const format = useFormat();
  const { tier_rooms, plans, queue, rooms } = ladder.rules;
  const gradeName = useNameIn(ladder.grades);
  const [roomName, planName] = [useNameIn(tier_rooms), useNameIn(plans)];
  const { cooling_until, inactivity } = access;
  const idle = inactivity && inactivity.state !== "active" && words.idle[inactivity.state];
  const gated = tier_rooms.length > 0 || (queue.plan ?? rooms.plan) !== null;
  if (!gated && !idle && cooling_until === null) return null;

  const row = (name: string, { id, open, lacks }: Door) => (
    <tr key={id ?? `\n${name}`}>
      <td class="prose">
        <bdi>{name}</bdi>
        <span class="hint detail">
          {[
            lacks.grade_id && words.grade(gradeName(lacks.grade_id), lacks.rating),
            lacks.outgrown_grade_id && words.outgrown(gradeName(lacks.outgrown_grade_id)),
            lacks.placement_matches > 0 && words.placement(lacks.placement_matches),
            lacks.plan && words.plan(planName(lacks.plan)),
          ]
            .filter(Boolean)
            .join(" ")}
        </span>
      </td>
      <td class="number">
        <span class={open ? "badge good" : "badge"}>{open ? words.open : words.shut}</span>
      </td>
    </tr>
  );
  return (
    <Card title={words.title}>
      {cooling_until && <p class="note warn">{words.cooling(format.dateTime(cooling_until))}</p>}
      {idle && (
        <p class="note warn">
          {idle} {inactivity.next_at && words.nextStep(format.dateTime(inactivity.next_at))}
        </p>
      )}
      <Table label={words.title} columns={[words.where, { figure: state }]}>
        {row(words.queue, access.queue)}
        {access.tier_rooms.map((door) => row(roomName(door.id ?? ""), door))}
        {row(words.rooms, access.rooms)}
      </Table>
    </Card>
  );
}
