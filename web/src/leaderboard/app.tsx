import { useErrorBoundary, useMemo } from "preact/hooks";
import { asApiError, credential } from "../shared/api";
import { Header, useSite } from "../shared/header";
import { Icon } from "../shared/icons";
import { useLoad } from "../shared/load";
import { Link, useQuery } from "../shared/route";
import { Empty, Failed, Loaded, Loading } from "../shared/states";
import { useStore } from "../shared/store";
import { BoardView, EmbeddedBoard } from "./board/view";
import { LadderContext, LadderName, SiteName, useLadder } from "./ladder";
import { useLive, useUpdates } from "./live";
import { MatchView } from "./match/view";
import { ProfileView } from "./profile/view";
import { reader, useEmbedded } from "./reader";
import { RulesView } from "./rules/view";
import { TournamentsView, TournamentView } from "./tournament/view";
import { useCommonWords } from "./words";

function View() {
  const query = useQuery();
  const [match, player] = [query.get("match"), query.get("player")];
  const ladder = useLadder();
  useUpdates(ladder.id, ladder.private);
  if (useEmbedded()) return <EmbeddedBoard />;
  if (match) return <MatchView key={match} id={match} chosen={player} />;
  if (player) return <ProfileView key={player} id={player} />;
  const tournament = query.get("tournament");
  if (tournament) return <TournamentView key={tournament} id={tournament} />;
  if (query.get("view") === "tournaments") return <TournamentsView />;
  return query.get("view") === "rules" ? <RulesView /> : <BoardView />;
}

// The same node each time, so that checking the ladder does not draw the view again.
const view = <View />;

function LadderPages({ id }: { id: string }) {
  const words = useCommonWords();
  const load = useLoad((signal) => reader.ladder(id, { signal }), [id]);
  useLive(load.reload, 2000);
  // The same object until the rules change, so that a reload does not draw the charts anew.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  const data = useMemo(() => load.data, [load.data?.rules_version]);
  // Also when it was shown before: it may have been made private since.
  if (load.error?.status === 401 || load.error?.status === 403) {
    return (
      <Empty title={words.private}>
        <p>{words.privateAdvice}</p>
      </Empty>
    );
  }
  const missing = (
    <Empty title={words.noLadder}>
      <p>{words.noLadderAdvice}</p>
      <Link class="button" to={{}}>
        {words.otherLadders}
      </Link>
    </Empty>
  );
  return (
    <Loaded
      load={{ ...load, data }}
      refusals={{ ladder_not_found: missing, invalid: missing, unaddressable: missing }}
    >
      {(ladder) => <LadderContext.Provider value={ladder}>{view}</LadderContext.Provider>}
    </Loaded>
  );
}

function Pages({ signedIn }: { signedIn: boolean }) {
  const words = useCommonWords();
  const embedded = useEmbedded();
  const site = useSite();
  const list = useLoad((signal) => reader.ladders({ signal }), []);
  const ladders = (list.data ?? [])
    .filter((ladder) => signedIn || !ladder.private)
    .sort((a, b) => Number(a.archived) - Number(b.archived));
  const first = ladders.find(({ id }) => id === site.data?.ladder) ?? ladders[0];
  const id = useQuery().get("ladder") || ((site.data ?? site.error) && first?.id);

  const withoutLadder = first ? (
    <Loading />
  ) : (
    <Loaded load={list}>
      {() => (
        <Empty title={words.noLadders}>
          <p>{words.noLaddersAdvice}</p>
        </Empty>
      )}
    </Loaded>
  );
  return (
    <SiteName.Provider value={site.data?.name ?? "Banzuke"}>
      {!embedded && (
        <Header site={site.data}>
          <nav aria-label={words.ladders}>
            {ladders.map((ladder) => (
              <Link key={ladder.id} to={{ ladder: ladder.id }} current={ladder.id === id}>
                {ladder.private && <Icon name="lock" />}
                <LadderName of={ladder} />
              </Link>
            ))}
          </nav>
        </Header>
      )}
      <main tabIndex={-1} class={embedded ? "embedded" : undefined}>
        {id ? <LadderPages key={id} id={id} /> : withoutLadder}
      </main>
      {!embedded && (
        <footer class="colophon" lang="en">
          {words.poweredBy}
        </footer>
      )}
    </SiteName.Provider>
  );
}

export function App() {
  const token = useStore(credential);
  const [error] = useErrorBoundary(console.error) as [unknown, unknown];
  if (error) return <Failed error={asApiError(error)} retry={() => location.reload()} />;
  // Nothing that was read with one token outlives it.
  return <Pages key={token} signedIn={token !== null} />;
}
