import "./tournament.css";
import type { Fixture, Tournament } from "banzuke-client";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Query } from "../api";
import { isAlias } from "../erased";
import { useFormat } from "../format";
import { nameOf } from "../names";
import { amend, Link, useQuery } from "../route";
import { latestOf, type PlannedStage, type Side } from "./event";
import { pageSize, useOrdinal, useViewer } from "./viewer";
import { useEventWords } from "./words";

export function useSideName(): (side: Side) => string {
  const { erased } = useEventWords();
  return (side) => (isAlias(side.player) && side.players.length === 1 ? erased : nameOf(side));
}

/** Leads to the side's own fixtures. */
export function SideLink({ of }: { of: Side }) {
  const { home, me } = useViewer();
  const name = useSideName()(of);
  if (isAlias(of.player)) return <bdi class="entrant muted">{name}</bdi>;
  const look = me !== null && of.players.includes(me) ? "entrant own" : "entrant";
  return (
    <Link class={look} dir="auto" title={name} to={{ ...home, entrant: of.player }}>
      {name}
    </Link>
  );
}

export function Mark({ tone = "", children }: { tone?: string; children: string }) {
  return <span class={`event-mark ${tone}`}>{children}</span>;
}

const tones = { registration: "pending", running: "gain", finished: "", cancelled: "loss" };

export function StateMark({ of: { state } }: { of: Tournament }) {
  return <Mark tone={tones[state]}>{useEventWords().states[state]}</Mark>;
}

export function useMoney({ setup }: Tournament): (amount: number) => string {
  const format = useFormat();
  return (amount) => `${format.number(amount)} ${setup.currency}`;
}

export function useGroupName(): (group: number) => string {
  const words = useEventWords();
  return useViewer().event.setup.league ? words.divisionN : words.groupN;
}

/** Where a fixture is, within its round. */
export function useWhere(): (fixture: Fixture) => string {
  const words = useEventWords();
  const { setup } = useViewer().event;
  const groupName = useGroupName();
  return ({ stage, group, part, slot, sides }) => {
    const { groups, kind } = setup.stages[stage - 1] ?? {};
    const plain = part === null || (part === "winners" && kind === "single_elimination");
    return [
      (setup.league !== null || groups !== 1) && groupName(group),
      !plain && words.parts[part],
      sides.length < 2
        ? words.outcomes.bye
        : (plain || part === "winners" || part === "losers") && words.tableN(slot),
    ]
      .filter(Boolean)
      .join(" · ");
  };
}

export const fromOne = (count: number): number[] =>
  Array.from({ length: count }, (_, at) => at + 1);

interface PickerProps {
  label: string;
  /** The parameter of the address that it sets, and those that then lapse. */
  name: string;
  clears?: Query;
  value: number | null;
  options: (readonly [value: number | null, text: string])[];
}

export function Picker({ label, name, clears, value, options }: PickerProps) {
  const id = useId();
  if (options.length < 2) return null;
  return (
    <div class="event-picker">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value ?? ""}
        onChange={({ currentTarget }) =>
          amend({ page: null, ...clears, [name]: currentTarget.value || null })
        }
      >
        {options.map(([option, text]) => (
          <option key={option} value={option ?? ""}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The stage and the group that the address asks for, and their pickers. */
export function useScope(stages: PlannedStage[], groups: "one" | "any") {
  const words = useEventWords();
  const groupName = useGroupName();
  const { league } = useViewer().event.setup;
  const [askedStage, askedGroup] = [useOrdinal("stage"), useOrdinal("group")];
  const stage = stages.find(({ number }) => number === askedStage) ?? latestOf(stages);
  if (!stage) throw new Error("This view has no stage to show");
  const count = stage.sizes.length;
  const usual = groups === "one" ? 1 : null;
  const group = askedGroup !== null && askedGroup <= count ? askedGroup : usual;
  const options = fromOne(count).map((each) => [each, groupName(each)] as const);
  const pickers = (
    <>
      <Picker
        label={words.stage}
        name="stage"
        clears={{ group: null }}
        value={stage.number}
        options={stages.map(({ number, kind }) => [number, `${number}. ${words.kinds[kind]}`])}
      />
      <Picker
        label={league ? words.division : words.group}
        name="group"
        value={group}
        options={usual === null && count > 1 ? [[null, words.all], ...options] : options}
      />
    </>
  );
  return { stage, group, pickers };
}

export function Pages({ total, size = pageSize, usual = 1 }: Paging) {
  const words = useEventWords();
  const query = Object.fromEntries(useQuery());
  const page = useOrdinal("page") ?? usual;
  const last = Math.max(1, Math.ceil(total / size));
  if (last === 1 && page === 1) return null;
  const step = (to: number, text: string) => (
    <Link class="button" to={{ ...query, page: to }}>
      {text}
    </Link>
  );
  return (
    <div class="event-bar event-pages">
      {page > 1 && step(Math.min(page - 1, last), words.previous)}
      <Picker
        label={words.page}
        name="page"
        value={page}
        options={fromOne(last).map((each) => [each, words.of(`${each}`, `${last}`)])}
      />
      {page < last && step(page + 1, words.next)}
    </div>
  );
}

interface Paging {
  total: number;
  size?: number;
  /** The page of an address that names none. */
  usual?: number;
}

interface SheetProps {
  label: string;
  /** Those from `figures` on are aligned with numbers. */
  columns: (string | false)[];
  figures?: number;
  class?: string;
  children: ComponentChildren;
}

export function Sheet({ label, columns, figures = 2, class: look = "", children }: SheetProps) {
  return (
    <div class="scroll" tabIndex={0} role="group" aria-label={label}>
      <table class={`event-sheet ${look}`}>
        <thead>
          <tr>
            {columns.filter(Boolean).map((column, at) => (
              <th key={at} scope="col" class={at >= figures ? "number" : undefined}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** The first two cells of a ranked row. Its children go beside the name. */
export function Ranked(props: { row: Side & { rank: number }; children?: ComponentChildren }) {
  return (
    <>
      <td class="event-rank">{props.row.rank}</td>
      <th scope="row">
        <div class="event-name">
          <SideLink of={props.row} />
          {props.children}
        </div>
      </th>
    </>
  );
}

/** Labelled values, without those that are unset. */
export function Terms({ of, class: look }: { of: [string, ComponentChildren][]; class: string }) {
  return (
    <dl class={look}>
      {of
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
