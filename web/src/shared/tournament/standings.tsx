import type { Entry, TableRow } from "banzuke-client";
import { useState } from "preact/hooks";
import { type ApiError, asApiError, credential } from "../api";
import { saveSheet } from "../download";
import { useFormat } from "../format";
import { useNameIn } from "../names";
import { Failed, Loaded } from "../states";
import { isKnockout, latestOf, type PlannedStage, stagesOf, tournamentPath } from "./event";
import { Mark, Pages, Ranked, Sheet, useGroupName, useMoney, useScope } from "./parts";
import { pageSize, Reader, useFirst, useRead, useViewer } from "./viewer";
import { useEventWords } from "./words";

function CsvLink({ stage }: { stage: number }) {
  const words = useEventWords();
  const viewer = useViewer();
  const [error, setError] = useState<ApiError | null>(null);
  const { ladder, id } = viewer.event;
  const name = `${ladder}-${id}-${stage}.csv`;
  const save = () => {
    setError(null);
    new Reader(viewer).get<string>("standings.csv", { stage }).then(
      (text) => saveSheet(name, text),
      (failure: unknown) => setError(asApiError(failure)),
    );
  };
  const follow = (click: Event) => {
    if (credential.value === null) return;
    click.preventDefault();
    save();
  };
  const address = `${tournamentPath(ladder, id)}/standings.csv?stage=${stage}`;
  return (
    <>
      <a class="button event-end" href={address} download={name} onClick={follow}>
        {words.csv}
      </a>
      {error && <Failed error={error} retry={save} />}
    </>
  );
}

function Absence({ state }: Pick<Entry, "state">) {
  const words = useEventWords();
  return state === "entered" ? null : <Mark tone="loss">{words.entryStates[state]}</Mark>;
}

function Fate({ row }: { row: TableRow }) {
  const words = useEventWords();
  const moves = (row.next_division ?? row.group) - row.group;
  if (row.state !== "entered") return <Absence state={row.state} />;
  if (row.advances) return <Mark tone="gain">{words.advances}</Mark>;
  if (moves < 0) return <Mark tone="gain">{words.promoted}</Mark>;
  if (moves > 0) return <Mark tone="loss">{words.relegated}</Mark>;
  return row.knocked_out ? <Mark>{words.out}</Mark> : null;
}

function GroupTable({ stage, label, rows }: GroupProps) {
  const words = useEventWords();
  const format = useFormat();
  const [scored, paired] = [!isKnockout(stage), stage.kind !== "tables"];
  const columns = [
    words.rank,
    words.name,
    scored && words.points,
    paired && words.record,
    ...stage.tie_breaks.map((each) => words.tieBreaks[each]),
  ];
  return (
    <Sheet label={label} columns={columns}>
      {rows.map((row) => (
        <tr key={row.player}>
          <Ranked row={row}>
            <Fate row={row} />
          </Ranked>
          {scored && (
            <td class="number">
              <b>{format.number(row.points)}</b>
            </td>
          )}
          {paired && <td class="number">{`${row.wins}–${row.draws}–${row.losses}`}</td>}
          {row.tie_breaks.map((value, at) => (
            <td key={at} class="number muted">
              {format.number(stage.tie_breaks[at] === "seed" ? row.seed : value)}
            </td>
          ))}
        </tr>
      ))}
    </Sheet>
  );
}

interface GroupProps {
  stage: PlannedStage;
  label: string;
  rows: TableRow[];
}

export function Standings() {
  const words = useEventWords();
  const groupName = useGroupName();
  const { event } = useViewer();
  const stages = stagesOf(event).filter(({ begun, number }) => begun || number === 1);
  const { stage, group, pickers } = useScope(stages, "any");
  const { number } = stage;
  const first = useFirst();
  const load = useRead(
    (reader) => reader.slice("standings", { stage: number, group }, first, pageSize),
    [number, group, first],
  );
  const marked = stage.advance !== null || event.setup.league !== null;
  const provisional = marked && event.state === "running" && stage === latestOf(stages);
  return (
    <>
      <div class="event-bar">
        {pickers}
        <CsvLink stage={number} />
      </div>
      <Loaded load={load}>
        {({ items, total }) => (
          <>
            {[...new Set(items.map((row) => row.group))].map((each) => (
              <div key={each}>
                {stage.sizes.length > 1 && <h3>{groupName(each)}</h3>}
                <GroupTable
                  stage={stage}
                  label={stage.sizes.length > 1 ? groupName(each) : words.tabs.standings}
                  rows={items.filter((row) => row.group === each)}
                />
              </div>
            ))}
            {provisional && <p class="muted">{words.soFar}</p>}
            <Pages total={total} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function Ranking() {
  const words = useEventWords();
  const { event, ladder } = useViewer();
  const [money, titleName] = [useMoney(event), useNameIn(ladder.titles)];
  const { title_id, stages } = event.setup;
  const first = useFirst();
  const load = useRead((reader) => reader.slice("ranking", {}, first, pageSize), [first]);
  const paid = event.pot > 0;
  return (
    <Loaded load={load}>
      {({ items, total }) => (
        <>
          <Sheet label={words.tabs.ranking} columns={[words.rank, words.name, paid && words.prize]}>
            {items.map((row) => (
              <tr key={row.player}>
                <Ranked row={row}>
                  <Absence state={row.state} />
                  {title_id !== null && row.rank === 1 && row.state !== "disqualified" && (
                    <Mark tone="pending">{titleName(title_id)}</Mark>
                  )}
                </Ranked>
                {paid && <td class="number">{row.prize > 0 && <bdi>{money(row.prize)}</bdi>}</td>}
              </tr>
            ))}
          </Sheet>
          <Pages total={total} />
          <div class="event-bar">
            <CsvLink stage={stages.length} />
          </div>
        </>
      )}
    </Loaded>
  );
}
