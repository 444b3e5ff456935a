// A whole round on paper, to put on a wall.
import type { Fixture } from "banzuke-client";
import { useMemo } from "preact/hooks";
import { useLanguage } from "../language";
import { nameOf } from "../names";
import { Link, useQuery } from "../route";
import { Loaded } from "../states";
import { eventName } from "./event";
import { SideResult, useRound } from "./pairings";
import { Sheet, useSideName, useWhere } from "./parts";
import { useRead, useViewer } from "./viewer";
import { useEventWords } from "./words";

function ByTable({ fixtures }: { fixtures: Fixture[] }) {
  const words = useEventWords();
  const [where, name] = [useWhere(), useSideName()];
  return (
    <Sheet label={words.byTable} columns={[words.table, words.name, words.result]}>
      {fixtures.map((fixture) => (
        <tr key={fixture.id}>
          <th scope="row">{where(fixture)}</th>
          <td>
            {fixture.sides.map((side, seat) => (
              <bdi key={seat} class="printed-line">
                {name(side)}
              </bdi>
            ))}
          </td>
          <td class="number">
            {fixture.sides.map((_, seat) => (
              <span key={seat} class="printed-line printed-blank">
                {fixture.state === "decided" && <SideResult fixture={fixture} seat={seat} />}
              </span>
            ))}
          </td>
        </tr>
      ))}
    </Sheet>
  );
}

function ByName({ fixtures }: { fixtures: Fixture[] }) {
  const words = useEventWords();
  const [where, name, language] = [useWhere(), useSideName(), useLanguage()];
  const seats = useMemo(() => {
    const collator = new Intl.Collator(language, { numeric: true });
    return fixtures
      .flatMap((fixture) => fixture.sides.map((side, seat) => ({ fixture, side, seat })))
      .sort((a, b) => collator.compare(nameOf(a.side), nameOf(b.side)));
  }, [fixtures, language]);
  const columns = [words.name, words.table, words.seat, words.against];
  return (
    <Sheet label={words.byName} columns={columns} figures={4}>
      {seats.map(({ fixture, side, seat }) => (
        <tr key={side.player}>
          <th scope="row">
            <bdi>{name(side)}</bdi>
          </th>
          <td>{where(fixture)}</td>
          <td>{fixture.sides.length > 1 && seat + 1}</td>
          <td>
            {fixture.sides
              .filter((other) => other !== side)
              .map((other, at) => [at > 0 && ", ", <bdi key={at}>{name(other)}</bdi>])}
          </td>
        </tr>
      ))}
    </Sheet>
  );
}

export function Printable() {
  const words = useEventWords();
  const { event, home } = useViewer();
  const [round] = useRound();
  const byName = useQuery().get("print") === "name";
  const load = useRead((reader) => reader.all("fixtures", { round }), [round]);
  return (
    <section class="card event-panel printed">
      <div class="event-bar">
        <Link class="button" to={{ ...home, tab: "pairings", round }}>
          {words.back}
        </Link>
        <div class="event-tabs">
          <Link to={{ ...home, print: "table", round }} current={!byName} replace>
            {words.byTable}
          </Link>
          <Link to={{ ...home, print: "name", round }} current={byName} replace>
            {words.byName}
          </Link>
        </div>
        <button
          type="button"
          class="button primary event-end"
          disabled={!load.data}
          onClick={() => print()}
        >
          {words.print}
        </button>
      </div>
      <h2>
        <bdi>{eventName(event, useLanguage())}</bdi> · {words.roundN(round)}
      </h2>
      <Loaded load={load}>
        {(fixtures) => (byName ? <ByName fixtures={fixtures} /> : <ByTable fixtures={fixtures} />)}
      </Loaded>
    </section>
  );
}
