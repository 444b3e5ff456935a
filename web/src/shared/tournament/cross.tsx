// Everyone's results at a glance: by opponent in a round robin, and otherwise by round.
import type { Fixture, TableRow } from "banzuke-client";
import { useFormat } from "../format";
import { Loaded } from "../states";
import { isKnockout, type PlannedStage, stagesOf } from "./event";
import { SideResult } from "./pairings";
import { fromOne, Pages, Ranked, Sheet, SideLink, useScope } from "./parts";
import { pageSize, type Reader, useFirst, useRead, useViewer } from "./viewer";
import { useEventWords } from "./words";

/** Up to this many in a group, its fixtures are read whole. Beyond, each row's are read. */
const smallGroup = 64;

interface Scope {
  stage: number;
  group: number | null;
}

async function fixturesOf(reader: Reader, scope: Scope, rows: TableRow[], total: number) {
  const whole = total <= smallGroup ? await reader.all("fixtures", { ...scope }) : null;
  return Promise.all(
    rows.map(async ({ player }) =>
      (whole ?? (await reader.entry(player)).fixtures ?? []).filter(
        ({ stage, sides }) => stage === scope.stage && sides.some((side) => side.player === player),
      ),
    ),
  );
}

interface CellProps {
  row: TableRow;
  fixtures: Fixture[];
  /** The column is the opponent's. */
  grid: boolean;
}

function Cell({ row, fixtures, grid }: CellProps) {
  const words = useEventWords();
  return (
    <td>
      {fixtures.map((fixture) => {
        const seat = fixture.sides.findIndex(({ player }) => player === row.player);
        const opponent = fixture.sides.length === 2 && fixture.sides[1 - seat];
        return (
          <div key={fixture.id}>
            <SideResult fixture={fixture} seat={seat} />
            <small>
              {grid
                ? fixture.state !== "decided" && words.roundN(fixture.round)
                : opponent
                  ? [<SideLink key="opponent" of={opponent} />]
                  : fixture.sides.length > 2 && words.tableN(fixture.slot)}
            </small>
          </div>
        );
      })}
    </td>
  );
}

export const crossStages = (stages: PlannedStage[]): PlannedStage[] =>
  stages.filter((stage) => stage.begun && !isKnockout(stage));

export function CrossTable() {
  const words = useEventWords();
  const format = useFormat();
  const { event } = useViewer();
  const { stage, group, pickers } = useScope(crossStages(stagesOf(event)), "one");
  const { number, first_round, last_round } = stage;
  const grid = stage.kind === "round_robin";
  const size = (stage.sizes[(group ?? 1) - 1] ?? 0) > smallGroup ? pageSize / 2 : smallGroup;
  const first = useFirst(size);
  const load = useRead(
    async (reader) => {
      const scope = { stage: number, group };
      const { items, total } = await reader.slice("standings", scope, first, size);
      const everyone = grid && total > items.length ? await reader.all("standings", scope) : items;
      return { items, total, everyone, played: await fixturesOf(reader, scope, items, total) };
    },
    [number, group, first, size, grid],
  );
  const drawn = Math.min(event.round, last_round) - first_round + 1;
  const rounds = fromOne(drawn).map((each) => first_round + each - 1);
  return (
    <>
      <div class="event-bar">{pickers}</div>
      <Loaded load={load}>
        {({ items, total, everyone, played }) => (
          <>
            <Sheet
              label={words.tabs.cross}
              class="cross"
              columns={[
                grid ? "#" : words.rank,
                words.name,
                words.points,
                ...(grid ? fromOne(everyone.length).map(String) : rounds.map(words.roundN)),
              ]}
            >
              {items.map((row, at) => {
                const cell = (key: string | number, has: (fixture: Fixture) => boolean) => (
                  <Cell key={key} row={row} grid={grid} fixtures={played[at]?.filter(has) ?? []} />
                );
                const against = ({ player }: TableRow) =>
                  player === row.player ? (
                    <td key={player} class="cross-self" />
                  ) : (
                    cell(player, ({ sides }) => sides.some((side) => side.player === player))
                  );
                return (
                  <tr key={row.player}>
                    {/* A grid's rows are numbered as its columns are, even where ranks are shared. */}
                    <Ranked row={grid ? { ...row, rank: first + at + 1 } : row} />
                    <td>
                      <b>{format.number(row.points)}</b>
                    </td>
                    {grid
                      ? everyone.map(against)
                      : rounds.map((each) => cell(each, ({ round }) => round === each))}
                  </tr>
                );
              })}
            </Sheet>
            <Pages total={total} size={size} />
          </>
        )}
      </Loaded>
    </>
  );
}
