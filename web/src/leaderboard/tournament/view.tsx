import type { Tournament } from "banzuke-client";
import { useState } from "preact/hooks";
import { useLanguage } from "../../shared/language";
import { Link, useQuery } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import { eventName, isKnockout, latestOf, stagesOf } from "../../shared/tournament/event";
import { Pages } from "../../shared/tournament/parts";
import { Printable } from "../../shared/tournament/print";
import { Summary, useFormatName } from "../../shared/tournament/terms";
import { useFirst, type Viewer, ViewerContext } from "../../shared/tournament/viewer";
import {
  Finder,
  listSize,
  Tabs,
  TournamentCard,
  useTournament,
  useTournaments,
} from "../../shared/tournament/views";
import { useEventWords } from "../../shared/tournament/words";
import { LadderName, useLadder } from "../ladder";
import { useLive } from "../live";
import { Banner } from "../parts/banner";
import { reader, useMe } from "../reader";

export function TournamentsView() {
  const words = useEventWords();
  const ladder = useLadder().id;
  const load = useTournaments(reader, ladder, useFirst(listSize));
  useLive(load.reload);
  return (
    <>
      <Banner title={words.tournaments} page="tournaments" />
      <Loaded load={load}>
        {({ tournaments, total }) => (
          <div class="page column">
            {total === 0 && <Empty title={words.none} />}
            {tournaments.map((event) => (
              <TournamentCard key={event.id} of={event} to={{ ladder, tournament: event.id }} />
            ))}
            <Pages total={total} size={listSize} />
          </div>
        )}
      </Loaded>
    </>
  );
}

function Contents({ event, hints }: { event: Tournament; hints: number }) {
  const words = useEventWords();
  const ladder = useLadder();
  const viewer: Viewer = {
    client: reader,
    ladder,
    event,
    home: { ladder: ladder.id, tournament: event.id },
    matchAt: (match) => ({ ladder: ladder.id, match }),
    playerAt: (player) => ({ ladder: ladder.id, player }),
    me: useMe(),
    hints,
    edits: 0,
  };
  const stage = latestOf(stagesOf(event));
  return (
    <ViewerContext.Provider value={viewer}>
      <div class="page column">
        {useQuery().has("print") ? (
          <Printable />
        ) : (
          <>
            <div class="card event-panel">
              <Summary of={event} />
              <Finder label={event.state === "running" ? words.whereNext : words.findEntrant} />
            </div>
            <Tabs usual={stage && isKnockout(stage) ? "bracket" : "standings"} />
          </>
        )}
      </div>
    </ViewerContext.Provider>
  );
}

export function TournamentView({ id }: { id: string }) {
  const words = useEventWords();
  const [ladder, language, formatName] = [useLadder(), useLanguage(), useFormatName()];
  const load = useTournament(reader, ladder.id, id);
  const [hints, setHints] = useState(0);
  const event = load.data;
  useLive(() => {
    if (event?.ended_at) return;
    load.reload();
    setHints((count) => count + 1);
  });
  const name = event ? eventName(event, language) : words.tournament;
  const missing = (
    <Empty title={words.missing}>
      <Link class="button" to={{ ladder: ladder.id, view: "tournaments" }}>
        {words.tournaments}
      </Link>
    </Empty>
  );
  return (
    <>
      <Banner title={name}>
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="byline">
            <LadderName of={ladder} />
            {event && <span>{formatName(event)}</span>}
            {event && <span class="tag">{words.states[event.state]}</span>}
          </p>
        </div>
      </Banner>
      <Loaded
        load={load}
        refusals={{ tournament_not_found: missing, invalid: missing, unaddressable: missing }}
      >
        {(loaded) => <Contents event={loaded} hints={hints} />}
      </Loaded>
    </>
  );
}
