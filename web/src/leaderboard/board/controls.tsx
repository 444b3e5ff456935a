import { useEffect, useRef, useState } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { Icon } from "../../shared/icons";
import { isMonth } from "../../shared/names";
import { amend, Link, navigate, useQuery } from "../../shared/route";
import { useStore } from "../../shared/store";
import { useLadder } from "../ladder";
import { connected, paused } from "../live";
import { useLadderStatistics } from "../statistics";
import { useMe } from "../reader";
import { type BoardAddress, thisMonth } from "./address";
import { SeasonPicker, type Seasons } from "./seasons";
import { useWords } from "./words";

function MonthPicker({ address }: { address: BoardAddress }) {
  const words = useWords();
  const format = useFormat();
  const played = useLadderStatistics().data?.months ?? [];
  const months = [...new Set([thisMonth(useLadder().time_zone), address.period, ...played])];
  return (
    <select
      aria-label={words.month}
      value={address.period}
      onChange={(event) =>
        navigate({ ...address.top, period: event.currentTarget.value }, { stay: true })
      }
    >
      {months
        .filter(isMonth)
        .sort()
        .reverse()
        .map((month) => (
          <option key={month} value={month}>
            {format.month(month)}
          </option>
        ))}
    </select>
  );
}

/** The first two are in the ladder's own order, and the third is in the other. */
export function Tabs({ address, seasons }: { address: BoardAddress; seasons: Seasons }) {
  const words = useWords();
  const { id: ladder, sort } = useLadder();
  const other = sort === "rating" ? "average_place" : "rating";
  const { season } = address;
  const monthly = address.period !== "all";
  return (
    <div class="choices">
      <nav class="tabs" aria-label={words.boards}>
        <Link stay to={{ ladder, period: "month" }} current={monthly}>
          {words.monthly}
        </Link>
        <Link stay to={{ ladder, season }} current={!monthly && address.sort !== other}>
          {words.overall}
        </Link>
        <Link
          stay
          to={{ ladder, season, sort: other }}
          current={!monthly && address.sort === other}
        >
          {words[other]}
        </Link>
      </nav>
      {isMonth(address.period) && <MonthPicker address={address} />}
      {!monthly && <SeasonPicker address={address} seasons={seasons} />}
    </div>
  );
}

export function Finder({ address, onJump }: { address: BoardAddress; onJump: () => void }) {
  const words = useWords();
  const me = useMe();
  const query = useQuery();
  const input = useRef<HTMLInputElement>(null);
  const typing = useRef<number>();
  const [asking, setAsking] = useState(false);

  // The field follows the address, but is left alone while the address follows the field.
  const sent = useRef<string | null>();
  useEffect(() => {
    const search = query.get("search");
    if (input.current && search !== sent.current) input.current.value = search ?? "";
    sent.current = search;
  }, [query]);
  useEffect(() => () => clearTimeout(typing.current), []);

  const search = (delay_ms: number) => {
    clearTimeout(typing.current);
    typing.current = window.setTimeout(() => {
      sent.current = input.current?.value.trim() || null;
      amend({ search: sent.current });
    }, delay_ms);
  };
  const jump = () => {
    setAsking(me === null);
    if (me === null) {
      input.current?.focus();
    } else {
      navigate({ ...address.top, around: me }, { stay: true });
      onJump();
    }
  };
  return (
    <>
      <div class="finder">
        <div class="search" role="search">
          <Icon name="search" />
          <input
            ref={input}
            type="search"
            maxLength={64}
            autocomplete="off"
            aria-label={words.search}
            placeholder={words.search}
            onInput={() => search(200)}
            onKeyDown={(event) => {
              if (event.key === "Enter") search(0);
            }}
          />
        </div>
        <button type="button" class="button" onClick={jump}>
          <Icon name="target" />
          {words.jump}
        </button>
      </div>
      {asking && (
        <p class="hint" role="alert">
          {words.whoAreYou}
        </p>
      )}
    </>
  );
}

/** `stale` says that the last reload failed. */
export function LiveSwitch({ stale }: { stale: boolean }) {
  const words = useWords();
  const [isPaused, isConnected] = [useStore(paused), useStore(connected)];
  const state = isPaused ? "paused" : isConnected && !stale ? "live" : "offline";
  return (
    <button
      type="button"
      class="live"
      data-state={state}
      title={isPaused ? words.resume : words.pause}
      onClick={() => paused.set(!isPaused)}
    >
      {words[state]}
    </button>
  );
}
