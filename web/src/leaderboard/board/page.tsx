import type { Season } from "banzuke-client";
import { useEffect } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { Icon } from "../../shared/icons";
import { useLoad } from "../../shared/load";
import { isMonth, useSeasonName } from "../../shared/names";
import { Link, navigate } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import type { Board } from "../../shared/types";
import { useLadder } from "../ladder";
import { useLive } from "../live";
import { useRatingName } from "../parts/figures";
import { KeptFocus, linkOf } from "../parts/kept-focus";
import { reader, useEmbedded } from "../reader";
import { useCommonWords } from "../words";
import { type BoardAddress, cursorAbove } from "./address";
import { LiveSwitch } from "./controls";
import { Podium } from "./podium";
import { SeasonDates, Winners } from "./seasons";
import { StandingsTable } from "./table";
import { useWords } from "./words";

function Paging({ address, board }: { address: BoardAddress; board: Board }) {
  const words = useWords();
  const { top, around, limit } = address;
  // A player is put in the middle, unless the board begins less than half a page above them.
  const atTop =
    address.cursor === null &&
    (around === null ||
      board.total <= limit ||
      board.entries.findIndex(({ player }) => player === around) < Math.floor((limit - 1) / 2));
  const goUp = async () => {
    const from = location.href;
    const cursor = await cursorAbove(address, board.entries[0]?.player ?? "").catch(() => null);
    if (location.href === from) navigate({ ...top, cursor });
  };
  if (atTop && board.next === null) return null;
  return (
    <nav class="paging" aria-label={words.paging}>
      {!atTop && (
        <>
          <Link class="button" to={top}>
            {words.top}
          </Link>
          <button type="button" class="button" onClick={() => void goUp()}>
            <Icon name="left" />
            {words.previous}
          </button>
        </>
      )}
      {board.next !== null && (
        <Link class="button" rel="next" to={{ ...top, cursor: board.next }}>
          {words.next}
          <Icon name="right" />
        </Link>
      )}
    </nav>
  );
}

function Entries({
  address,
  board,
  label,
}: {
  address: BoardAddress;
  board: Board;
  label: string;
}) {
  const embedded = useEmbedded();
  const onPodium = address.cursor === null && address.around === null ? 3 : 0;
  const rest = board.entries.slice(onPodium);
  return (
    <>
      <KeptFocus>
        {onPodium > 0 && <Podium entries={board.entries.slice(0, onPodium)} sort={board.sort} />}
        {rest.length > 0 && (
          <StandingsTable
            label={label}
            entries={rest}
            sort={board.sort}
            around={address.around}
            board={embedded ? undefined : address.top}
          />
        )}
      </KeptFocus>
      {!embedded && <Paging address={address} board={board} />}
    </>
  );
}

/** What to tell a reader who finds nobody on the board, or not the player whom they seek. */
function useAdvice({ period }: BoardAddress, final: boolean) {
  const words = useWords();
  const { leaderboard, inactivity } = useLadder().rules;
  const [matches, opponents] = [Math.max(leaderboard.min_matches, 1), leaderboard.min_opponents];
  if (final) return { empty: words.finalEmpty, notListed: words.finalNotListed };
  const leftOut = words.leftOut(period === "all" && inactivity?.unlist === true);
  return {
    empty: words.emptyAdvice(matches, opponents),
    notListed: words.notListedAdvice(matches, opponents) + leftOut,
  };
}

interface BoardPageProps {
  address: BoardAddress;
  /** The one that the board is of, once that is known. */
  season: Season | undefined;
  /** Counts the presses of "Jump to me". */
  jumps?: number;
}

/** One page of a board, kept up to date. */
export function BoardPage({ address, season, jumps = 0 }: BoardPageProps) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const embedded = useEmbedded();
  const ratingName = useRatingName();
  const seasonName = useSeasonName();
  const { rules } = useLadder();
  const final = season?.state === "ended";
  const advice = useAdvice(address, final);
  const { ladder, period, season: asked, sort, limit, cursor, around } = address;
  const load = useLoad(
    (signal) =>
      reader.leaderboard(
        ladder,
        { period, season: asked, sort, limit, cursor, around },
        { signal },
      ),
    [ladder, period, asked, sort, limit, cursor, around],
  );
  useLive(load.reload);

  // A frame must not scroll the page that holds it.
  const sought = load.data && !embedded ? around : null;
  useEffect(() => {
    const link = sought === null ? undefined : linkOf(sought, document);
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: "center" });
  }, [sought, jumps]);

  const deadEnd = (title: string, text: string, to = address.top) => (
    <Empty title={title}>
      <p>{text}</p>
      <Link class="button" to={{ ...to, embed: embedded ? 1 : null }}>
        {words.toTop}
      </Link>
    </Empty>
  );
  const notListed = deadEnd(words.notListed, advice.notListed);
  const invalid = deadEnd(words.badAddress, words.badAddressAdvice, { ladder });
  const overall = season
    ? seasonName(season)
    : (asked ?? rules.seasons)
      ? words.season
      : words.allTime;
  const when = isMonth(period) ? format.month(period) : overall;
  const sorted = load.data?.sort ?? sort ?? rules.leaderboard.sort;
  const order = words.rankedBy(sorted === "rating" ? ratingName : words.average_place);
  return (
    <>
      <div class="caption">
        <h2>
          <bdi>{when}</bdi>
        </h2>
        <p>
          {order}
          {load.data && ` · ${common.playerCount(load.data.total)}`}
        </p>
        <LiveSwitch stale={load.error?.code === "unreachable"} />
      </div>
      {season && <SeasonDates season={season} />}
      {final && !embedded && <Winners key={season.id} ladder={ladder} id={season.id} />}
      <Loaded
        load={load}
        refusals={{
          player_not_listed: notListed,
          player_not_found: notListed,
          season_not_found: invalid,
          invalid,
        }}
      >
        {(board) => {
          if (board.total === 0)
            return (
              <Empty title={final ? words.nobody : words.empty}>
                <p>{advice.empty}</p>
              </Empty>
            );
          if (board.entries.length === 0) return deadEnd(words.pastEnd, "");
          return <Entries address={address} board={board} label={`${when}, ${order}`} />;
        }}
      </Loaded>
    </>
  );
}
