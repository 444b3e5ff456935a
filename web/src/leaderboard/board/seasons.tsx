// Choosing a season, when it ends, and who won its prizes.
import type { Prize, Season } from "banzuke-client";
import { useState } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { useLoad } from "../../shared/load";
import { useSeasonName } from "../../shared/names";
import { navigate } from "../../shared/route";
import { Failed } from "../../shared/states";
import { useLadder } from "../ladder";
import { useLive } from "../live";
import { TitleBadge } from "../parts/grade";
import { Player } from "../parts/player";
import { reader } from "../reader";
import { useCommonWords } from "../words";
import type { BoardAddress } from "./address";
import { useWords } from "./words";

export interface Seasons {
  /** Those with a board, the newest first. A ladder that has dropped its seasons keeps them. */
  all: Season[];
  current: string | null;
  /** The one whose board the address asks for. */
  shown: Season | undefined;
}

export function useSeasons({ ladder, period, season }: BoardAddress): Seasons {
  const { rules, rules_version } = useLadder();
  const { data, reload } = useLoad(
    (signal) => reader.request("GET /v1/ladders/{ladder}/seasons", { path: { ladder }, signal }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- new rules may bring a new calendar
    [ladder, rules_version],
  );
  useLive(() => rules.seasons && reload(), 5000);
  const current = data?.current ?? null;
  const all = data?.seasons.filter(({ id, state }) => state === "ended" || id === current) ?? [];
  const shown = period === "all" ? all.find(({ id }) => id === (season ?? current)) : undefined;
  return { all, current, shown };
}

export function SeasonPicker({ address, seasons }: { address: BoardAddress; seasons: Seasons }) {
  const words = useWords();
  const nameOf = useSeasonName();
  const { all, current, shown } = seasons;
  if (!all.some(({ state }) => state === "ended")) return null;
  return (
    <select
      aria-label={words.season}
      value={shown?.id === current ? "" : (shown?.id ?? "")}
      onChange={(event) =>
        navigate({ ...address.top, season: event.currentTarget.value || null }, { stay: true })
      }
    >
      {current === null && <option value="">{words.sinceSeasons}</option>}
      {all.map((season) => (
        <option key={season.id} value={season.id === current ? "" : season.id}>
          {nameOf(season)}
        </option>
      ))}
    </select>
  );
}

export function SeasonDates({ season: { state, starts_at, ends_at } }: { season: Season }) {
  const format = useFormat();
  const tell = useWords().dates[state];
  return (
    <p class="hint season-dates">{tell(format.dateTime(starts_at), format.dateTime(ends_at))}</p>
  );
}

const winnersAtOnce = 100;

function WinnersTable({ prizes }: { prizes: Prize[] }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const [count, setCount] = useState(winnersAtOnce);
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{common.rank}</th>
            <th scope="col">{common.player}</th>
            <th scope="col" class="number">
              {common.prize}
            </th>
          </tr>
        </thead>
        <tbody>
          {prizes.slice(0, count).map((prize) => (
            <tr key={prize.player}>
              <td>
                <span class="medal" data-rank={prize.rank}>
                  {prize.rank}
                </span>
              </td>
              <th scope="row">
                <Player of={prize} />
              </th>
              <td class="number">
                {prize.title_id !== null && <TitleBadge id={prize.title_id} />}{" "}
                {prize.amount > 0 && (
                  <bdi>{`${format.number(prize.amount)} ${prize.currency}`}</bdi>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{words.prizesStand}</p>
      {count < prizes.length && (
        <button type="button" class="button more" onClick={() => setCount(count + winnersAtOnce)}>
          {common.more}
        </button>
      )}
    </>
  );
}

/** Of a season that has ended. */
export function Winners({ ladder, id }: { ladder: string; id: string }) {
  const words = useWords();
  const { data, error, reload } = useLoad(
    (signal) =>
      reader.request("GET /v1/ladders/{ladder}/seasons/{id}", { path: { ladder, id }, signal }),
    [ladder, id],
  );
  useLive(() => data?.paid === false && reload());
  if (!data) return error ? <Failed error={error} retry={reload} /> : null;
  if (!data.paid) return <p class="hint season-dates">{words.unpaid}</p>;
  if (!data.prizes?.length) return null;
  return (
    <details class="card winners">
      <summary>{words.winners(data.prizes.length)}</summary>
      <WinnersTable prizes={data.prizes} />
    </details>
  );
}
