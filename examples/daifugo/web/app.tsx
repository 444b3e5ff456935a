import { recall, remember, useStore } from "banzuke-web/src/shared/store";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Lobby } from "./lobby/lobby";
import { SignIn } from "./lobby/sign-in";
import { InRoom, Waiting } from "./lobby/waiting";
import { type Member, member } from "./member";
import { Busy, Header, Outage } from "./parts";
import { type Config, Ranked } from "./ranked";
import { Replay } from "./replay/replay";
import { Result } from "./result/result";
import { Table } from "./table/table";
import { useWords } from "./words";

const lastLookMs = 1500;

/** The value; or for a moment after it has gone, what it was. */
function useLingering<T>(value: T | null): T | null {
  const [last, setLast] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setLast(value), value ? 0 : lastLookMs);
    return () => clearTimeout(timer);
  }, [value]);
  return value ?? last;
}

/** Banzuke's state of the player decides the screen, so a reload lands on the same one. */
function Screen({ ranked }: { ranked: Ranked }) {
  const words = useWords();
  const state = useStore(ranked.state);
  const ladder = useStore(ranked.ladder);
  const sitting = useStore(ranked.sitting);
  const lingering = useLingering(sitting);
  const seenKey = `seen.${ranked.member.name}`;
  const [seen, setSeen] = useState(() => recall(seenKey));
  const [watched, setWatched] = useState<string | null>(null);
  const ended = state?.last_match;

  // The card that ends a set stays in sight for a moment.
  const playedOut = ended?.id === lingering?.id && ended?.reason === null;
  const table = sitting ?? (playedOut ? lingering : null);
  if (table) return <Table key={table.id} ranked={ranked} sitting={table} />;

  const dismiss = () => {
    remember(seenKey, ended?.id ?? null);
    setSeen(ended?.id ?? null);
  };
  return (
    <>
      <Header />
      <Outage ranked={ranked} text={words.outage} />
      <main class="column">
        {!state || !ladder ? (
          <Busy>{words.connecting}</Busy>
        ) : state.ticket ? (
          <Waiting ranked={ranked} ladder={ladder} ticket={state.ticket} />
        ) : state.room ? (
          <InRoom ranked={ranked} room={state.room} />
        ) : ended && ended.id === watched ? (
          <Replay ranked={ranked} match={ended} close={() => setWatched(null)} />
        ) : ended && ended.id !== seen ? (
          <Result
            ranked={ranked}
            ladder={ladder}
            match={ended}
            dismiss={dismiss}
            watch={() => setWatched(ended.id)}
          />
        ) : (
          <Lobby ranked={ranked} ladder={ladder} state={state} />
        )}
      </main>
    </>
  );
}

function SignedIn({ config, who }: { config: Config; who: Member }) {
  const ranked = useMemo(() => new Ranked(config, who), [config, who]);
  useEffect(() => ranked.follow(), [ranked]);
  return <Screen ranked={ranked} />;
}

export function App({ config }: { config: Config }) {
  const who = useStore(member);
  const { title } = useWords();
  useEffect(() => void (document.title = title), [title]);
  return who ? <SignedIn key={who.session} config={config} who={who} /> : <SignIn />;
}
