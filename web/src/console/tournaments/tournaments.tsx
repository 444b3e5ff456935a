import "./tournaments.css";
import { useCallback, useEffect, useState } from "preact/hooks";
import { useLanguage } from "../../shared/language";
import { Link, useQuery } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import { useStore } from "../../shared/store";
import { eventName } from "../../shared/tournament/event";
import { Pages } from "../../shared/tournament/parts";
import { Printable } from "../../shared/tournament/print";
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
import { LadderSiteLink, Page } from "../kit/layout";
import { usePolling } from "../kit/time";
import { useCommonWords } from "../kit/words";
import { client } from "../session";
import type { LadderProps } from "../workspace";
import { Controls } from "./controls";
import { EntryTools } from "./entries";
import { FixtureTools } from "./fixture";
import { edits } from "./post";
import { useDeskWords } from "./words";

export function Tournaments({ ladder: { id: ladder, name } }: LadderProps) {
  const [words, shared] = [useDeskWords(), useEventWords()];
  const load = useTournaments(client, ladder, useFirst(listSize));
  usePolling(load.reload, 10_000);
  const create = (
    <Link class="button primary" to={{ view: "tournament-setup", ladder }}>
      {words.create}
    </Link>
  );
  return (
    <Page title={shared.tournaments} within={name} lead={words.lead} tools={create}>
      <Loaded load={load}>
        {({ tournaments, total }) => (
          <>
            {total === 0 && (
              <div class="card">
                <Empty title={shared.none} />
              </div>
            )}
            {tournaments.map((event) => (
              <TournamentCard
                key={event.id}
                of={event}
                to={{ view: "tournament", ladder, tournament: event.id }}
              />
            ))}
            <Pages total={total} size={listSize} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Desk({ ladder, id }: LadderProps & { id: string }) {
  const [words, shared, common] = [useDeskWords(), useEventWords(), useCommonWords()];
  const language = useLanguage();
  const printing = useQuery().has("print");
  const load = useTournament(client, ladder.id, id);
  const { data, reload } = load;
  const [hints, setHints] = useState(0);
  const poll = useCallback(() => {
    reload();
    setHints((count) => count + 1);
  }, [reload]);
  usePolling(data?.ended_at ? null : poll, data?.drawing ? 1000 : 3000);
  useEffect(() => edits.follow(reload), [reload]);
  const viewer: Omit<Viewer, "event"> = {
    client,
    ladder,
    home: { view: "tournament", ladder: ladder.id, tournament: id },
    matchAt: (match) => ({ view: "match", ladder: ladder.id, match }),
    playerAt: (player) => ({ view: "player", ladder: ladder.id, player }),
    me: null,
    hints,
    edits: useStore(edits),
    FixtureTools,
    EntryTools,
  };
  const tools = data && (
    <>
      {!data.ended_at && (
        <Link class="button" to={{ ...viewer.home, view: "tournament-setup" }}>
          {words.edit}
        </Link>
      )}
      <LadderSiteLink ladder={ladder} query={{ tournament: id }}>
        {words.onSite}
      </LadderSiteLink>
    </>
  );
  const title = data ? eventName(data, language) : shared.tournament;
  const missing = <Empty title={shared.missing} />;
  return (
    <Page title={title} within={ladder.name} tools={tools}>
      {data && load.error && <p class="note warn">{common.stale}</p>}
      <Loaded load={load} refusals={{ tournament_not_found: missing }}>
        {(event) => (
          <ViewerContext.Provider value={{ ...viewer, event }}>
            {printing ? (
              <Printable />
            ) : (
              <>
                <Controls />
                <Finder label={shared.findEntrant} />
                <Tabs usual={event.started_at ? "pairings" : "entries"} />
              </>
            )}
          </ViewerContext.Provider>
        )}
      </Loaded>
    </Page>
  );
}

export function TournamentPage({ ladder }: LadderProps) {
  const id = useQuery().get("tournament") ?? "";
  return <Desk key={id} ladder={ladder} id={id} />;
}
