import type { Access, Door, Ladder } from "banzuke-client";
import { useFormat } from "banzuke-web/src/shared/format";
import { localName, useLanguage } from "banzuke-web/src/shared/language";
import { useStore } from "banzuke-web/src/shared/store";
import { useEffect, useState } from "preact/hooks";
import { Failure, useAction } from "../action";
import { Banner } from "../parts";
import type { Ranked } from "../ranked";
import { useAccessWords } from "./access-words";

interface AccessProps {
  ladder: Ladder;
  /** Null until it has been read. */
  access: Access | null;
}

/** What is open to the member, read again when their state changes or a bar runs out. */
export function useAccess({ client, config, member, state }: Ranked): Access | null {
  const [access, setAccess] = useState<Access | null>(null);
  const current = useStore(state);
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const take = (found: Access) => {
      setAccess(found);
      const end = found.cooling_until ?? found.conduct.until;
      // Within bounds, as this device's clock may be wrong.
      if (end)
        timer = setTimeout(read, Math.min(Math.max(Date.parse(end) - Date.now(), 1000), 30_000));
    };
    const read = () =>
      void client
        .access(config.ladder, member.name, { signal: stop.signal, retryForMs: Infinity })
        .then(take, () => undefined); // Banzuke still refuses what is not open
    read();
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [client, config, member, current]);
  return access;
}

/** A warning, a suspension, a ban or a cool-down, each with its reason and its end. */
export function Sanctions({ ladder, access }: AccessProps) {
  const words = useAccessWords();
  const format = useFormat();
  if (!access) return null;
  const { state, reason, strikes, struck, until } = access.conduct;
  const fades = struck.map(({ fades_at }) => fades_at).sort()[0];
  const limit = ladder.rules?.bans?.suspend_at;
  const end = until && format.dateTime(until);
  const sentences =
    state === "warned"
      ? [
          words.warned,
          words.strikes(strikes),
          limit && words.limit(limit),
          fades && words.fades(format.dateTime(fades)),
        ]
      : [
          end ? words.barredUntil(end) : words.barred,
          reason ? words.reason(reason) : words.strikes(strikes),
        ];
  return (
    <>
      {state !== "good" && <Banner>{sentences.filter(Boolean).join(words.space)}</Banner>}
      {access.cooling_until && <Banner>{words.cooling(format.time(access.cooling_until))}</Banner>}
    </>
  );
}

/** What keeps the member from a queue or a room. */
export function Lacks({ ladder, door }: { ladder: Ladder; door: Door | undefined }) {
  const words = useAccessWords();
  const language = useLanguage();
  if (!door) return null;
  const { grade_id, rating, outgrown_grade_id, placement_matches, plan } = door.lacks;
  const named = (
    rows: { id: string; name: string; names: Record<string, string> }[],
    id: string,
  ) => {
    const row = rows.find((each) => each.id === id);
    return row ? localName(row, language) : id;
  };
  const needs = [
    grade_id && words.needsGrade(named(ladder.grades, grade_id), rating),
    outgrown_grade_id && words.outgrown(named(ladder.grades, outgrown_grade_id)),
    placement_matches > 0 && words.needsPlacement(placement_matches),
    plan && words.needsPlan(named(ladder.rules?.plans ?? [], plan)),
  ].filter(Boolean);
  return needs.length > 0 ? <p class="note">{needs.join(" · ")}</p> : null;
}

export function TierRooms({ ranked, ladder, access }: AccessProps & { ranked: Ranked }) {
  const words = useAccessWords();
  const language = useLanguage();
  const { signed } = useFormat();
  const queueing = useAction();
  const rooms = ladder.rules?.tier_rooms ?? [];
  if (rooms.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words.tierRooms}</h2>
      {rooms.map((room) => {
        const door = access?.tier_rooms.find(({ id }) => id === room.id);
        const name = localName(room, language);
        return (
          <div class="tier-room" key={room.id}>
            <div>
              <b>{name}</b>
              {room.by_place && <p class="note">{room.by_place.map(signed).join(" / ")}</p>}
              <Lacks ladder={ladder} door={door} />
            </div>
            <button
              type="button"
              class="button"
              aria-label={words.enterRoom(name)}
              disabled={queueing.busy || !door?.open}
              onClick={() =>
                queueing.run(() => ranked.client.joinQueue(ladder.id, { tier_room: room.id }))
              }
            >
              {words.enter}
            </button>
          </div>
        );
      })}
      <Failure of={queueing} />
    </section>
  );
}
