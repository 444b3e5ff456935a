import "./replay.css";
import type { Ref } from "banzuke-client";
import { Icon } from "banzuke-web/src/shared/icons";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../action";
import { Busy } from "../parts";
import type { Recording } from "../protocol";
import type { Ranked } from "../ranked";
import { Board } from "./board";
import { type Frame, framesOf } from "./frames";
import { useReplayWords } from "./words";

interface Reel {
  seats: Recording["seats"];
  frames: Frame[];
}

/** Null for what another game, or another version of this one, has attached. */
function reelIn(bytes: Uint8Array): Reel | null {
  try {
    const given = JSON.parse(new TextDecoder().decode(bytes)) as Partial<Recording>;
    if (given.format !== "daifugo-1" || !given.seats || !given.games?.length) return null;
    return { seats: given.seats, frames: framesOf(given as Recording) };
  } catch {
    return null;
  }
}

function Viewer({ seats, frames }: Reel) {
  const words = useReplayWords();
  const [at, setAt] = useState(0);
  const starts = [...frames.keys()].filter((each) => !frames[each]?.step);
  const startOf = (position: number) => starts.filter((each) => each <= position).at(-1) ?? 0;
  const nextStart = (position: number) => starts.find((each) => each > position);
  const endOf = (position: number) => (nextStart(position) ?? frames.length) - 1;
  const back = (from: number) => Math.max(from - 1, 0);
  const forward = (from: number) => Math.min(from + 1, frames.length - 1);

  useLayoutEffect(() => {
    const keys: Record<string, (from: number) => number> = {
      ArrowLeft: back,
      ArrowRight: forward,
      Home: startOf,
      End: endOf,
      PageUp: (from) => startOf(startOf(from) - 1),
      PageDown: (from) => nextStart(from) ?? from,
    };
    const pressed = (event: KeyboardEvent) => {
      const move = keys[event.key];
      const taken = event.altKey || event.ctrlKey || event.metaKey;
      if (!move || taken || document.querySelector("dialog")) return;
      event.preventDefault();
      setAt(move);
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });

  const frame = frames[at];
  if (!frame) return null;
  const [start, end] = [startOf(at), endOf(at)];
  return (
    <>
      <div class="games">
        {starts.map((each) => (
          <button
            key={each}
            type="button"
            class={`button ${each === start ? "primary" : ""}`}
            aria-pressed={each === start}
            onClick={() => setAt(each)}
          >
            {words.game(frames[each]?.game ?? 0)}
          </button>
        ))}
      </div>
      <Board seats={seats} frame={frame} />
      <div class="stepper">
        <button
          type="button"
          class="button"
          aria-label={words.back}
          aria-disabled={at === 0}
          onClick={() => setAt(back)}
        >
          <Icon name="left" />
        </button>
        <label class="note">
          {words.move(at - start, end - start)}
          <input
            type="range"
            max={end - start}
            value={at - start}
            onInput={({ currentTarget }) => setAt(start + currentTarget.valueAsNumber)}
          />
        </label>
        <button
          type="button"
          class="button"
          aria-label={words.forward}
          aria-disabled={at === frames.length - 1}
          onClick={() => setAt(forward)}
        >
          <Icon name="right" />
        </button>
      </div>
      <p class="note keys">{words.keys}</p>
    </>
  );
}

interface ReplayProps {
  ranked: Ranked;
  match: Ref;
  close: () => void;
}

export function Replay({ ranked, match: { ladder, id }, close }: ReplayProps) {
  const words = useReplayWords();
  const [reel, setReel] = useState<Reel | null>();
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    scrollTo(0, 0);
    ranked.client.replay({ ladder, id }).then((bytes) => setReel(reelIn(bytes)), setError);
  }, [ranked, ladder, id]);
  return (
    <section class="replay" aria-label={words.title}>
      <div class="heading">
        <h2>{words.title}</h2>
        <button type="button" class="switch" onClick={close}>
          {words.close}
        </button>
      </div>
      {reel === undefined && !error && <Busy>{words.loading}</Busy>}
      <Failure of={{ error }} more={words.errors} />
      {reel === null && (
        <p class="failure" role="alert">
          {words.unreadable}
        </p>
      )}
      {reel && <Viewer {...reel} />}
    </section>
  );
}
