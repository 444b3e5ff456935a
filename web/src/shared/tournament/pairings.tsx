import type { Fixture } from "banzuke-client";
import { useFormat } from "../format";
import { amend, Link, useQuery } from "../route";
import { Loaded } from "../states";
import { latestOf, outcomeOf, stagesOf, tallyOf } from "./event";
import { fromOne, Mark, Pages, Picker, SideLink, useScope, useWhere } from "./parts";
import { pageSize, sliceOf, useFirst, useOrdinal, useRead, useViewer } from "./viewer";
import { useEventWords } from "./words";

const tones = { won: "gain", lost: "loss", drew: "", bye: "" };

/** How a side did, in a word and a number. */
export function SideResult({ fixture, seat }: { fixture: Fixture; seat: number }) {
  const words = useEventWords();
  const format = useFormat();
  const tally = tallyOf(useViewer().event, fixture, seat);
  const outcome = outcomeOf(fixture, seat);
  const { forfeit, place, ready } = fixture.sides[seat] ?? {};
  const word = () => {
    if (forfeit) return <Mark tone="loss">{words.forfeits[forfeit]}</Mark>;
    if (outcome) return <Mark tone={tones[outcome]}>{words.outcomes[outcome]}</Mark>;
    if (place) return <Mark tone={place === 1 ? "gain" : ""}>{words.placeN(place)}</Mark>;
    return ready && fixture.state === "waiting" && <Mark>{words.ready}</Mark>;
  };
  return (
    <span class="event-result">
      {tally !== null && <b>{format.number(tally)}</b>} {word()}
    </span>
  );
}

function Progress({ fixture: { state, match, games, no_show_at } }: { fixture: Fixture }) {
  const words = useEventWords();
  const format = useFormat();
  const { matchAt, event } = useViewer();
  const running = event.state === "running";
  return (
    <p class="pairing-progress">
      {games.map((game, at) => (
        <Link key={game.match} to={matchAt(game.match)}>
          {words.gameN(at + 1)}
        </Link>
      ))}
      {match !== null && (
        <Link class="event-mark gain" to={matchAt(match)}>
          {words.fixtureStates.playing}
        </Link>
      )}
      {match === null && state !== "decided" && (
        <span>{running ? words.fixtureStates[state] : words.skipped}</span>
      )}
      {running && no_show_at && <span>{words.forfeitsAt(format.dateTime(no_show_at))}</span>}
    </p>
  );
}

interface FixturesProps {
  of: Fixture[];
  /** They are of several rounds. */
  rounds?: boolean;
  /** Without the organiser's buttons. */
  plain?: boolean;
}

export function Fixtures({ of, rounds, plain }: FixturesProps) {
  const words = useEventWords();
  const where = useWhere();
  const { FixtureTools } = useViewer();
  if (of.length === 0) return <p class="muted">{words.nothing}</p>;
  return (
    <ul class="pairings">
      {of.map((fixture) => (
        <li key={fixture.id} class="pairing">
          <div>
            <p class="pairing-where">
              {rounds && `${words.roundN(fixture.round)} · `}
              {where(fixture)}
            </p>
            <Progress fixture={fixture} />
          </div>
          <div>
            {fixture.sides.map((side, seat) => (
              <div key={seat} class="pairing-side">
                <SideLink of={side} />
                <SideResult fixture={fixture} seat={seat} />
              </div>
            ))}
          </div>
          {FixtureTools && !plain && <FixtureTools fixture={fixture} />}
        </li>
      ))}
    </ul>
  );
}

/** The round that the address asks for, and the last that has pairings. */
export function useRound(): [round: number, last: number] {
  const { event } = useViewer();
  const stage = latestOf(stagesOf(event));
  const scheduled = event.state === "running" && stage?.kind === "round_robin";
  const last = Math.max(1, event.round, scheduled ? stage.last_round : 0);
  return [Math.min(useOrdinal("round") ?? Math.max(1, event.round), last), last];
}

export function Pairings() {
  const words = useEventWords();
  const { event, home } = useViewer();
  const [round, last] = useRound();
  const stages = stagesOf(event).filter((each) => each.number === 1 || each.first_round <= round);
  const { group, pickers } = useScope(stages.slice(-1), "any");
  const open = useQuery().has("open");
  const first = useFirst();
  const load = useRead(
    async (reader) => {
      if (!open) return reader.slice("fixtures", { round, group }, first, pageSize);
      const all = await reader.all("fixtures", { round, group });
      const undecided = all.filter(({ state }) => state !== "decided");
      return sliceOf(undecided, first);
    },
    [round, group, first, open],
  );
  return (
    <>
      <div class="event-bar">
        <Picker
          label={words.round}
          name="round"
          value={round}
          options={fromOne(last).map((each) => [each, words.roundN(each)])}
        />
        {pickers}
        {event.state === "running" && (
          <label class="event-picker">
            <input
              type="checkbox"
              checked={open}
              onChange={() => amend({ open: open ? null : 1, page: null })}
            />
            {words.unfinished}
          </label>
        )}
        <Link class="button event-end" to={{ ...home, print: "table", round }}>
          {words.printable}
        </Link>
      </div>
      <Loaded load={load}>
        {({ items, total }) => (
          <>
            <Fixtures of={items} />
            <Pages total={total} />
          </>
        )}
      </Loaded>
    </>
  );
}
