// Which page of which board the address asks for.
import type { Query } from "../../shared/api";
import { useQuery } from "../../shared/route";
import type { Sort } from "../../shared/types";
import { useLadder } from "../ladder";
import { reader, useEmbedded } from "../reader";

export function thisMonth(timeZone: string): string {
  try {
    const parts = new Intl.DateTimeFormat("en", {
      timeZone,
      year: "numeric",
      month: "2-digit",
    }).formatToParts();
    return ["year", "month"]
      .map((name) => parts.find(({ type }) => type === name)?.value)
      .join("-");
  } catch {
    return new Date().toISOString().slice(0, 7); // a zone that is newer than the browser
  }
}

export interface BoardAddress {
  ladder: string;
  /** "all" or a month. */
  period: string;
  /** Null for the current one, and for a month. */
  season: string | null;
  /** Null leaves it to the board: a final one keeps the order that it ended under. */
  sort: Sort | null;
  limit: number;
  cursor: string | null;
  around: string | null;
  /** The link to this board's first page. */
  top: Query;
}

export function useBoardAddress(): BoardAddress {
  const query = useQuery();
  const ladder = useLadder();
  const usualLimit = useEmbedded() ? 10 : 50;
  const given = (name: string) => query.get(name) || null;
  const [period, sort] = [given("period"), given("sort")];
  const season = (period ?? "all") === "all" ? given("season") : null;
  const limit = Math.min(Math.floor(Number(given("limit"))), 100);
  return {
    ladder: ladder.id,
    period: period === "month" ? thisMonth(ladder.time_zone) : (period ?? "all"),
    season,
    sort: sort === "rating" || sort === "average_place" ? sort : null,
    limit: limit > 0 ? limit : usualLimit,
    cursor: given("cursor"),
    around: given("around"),
    top: { ladder: ladder.id, period, season, sort, limit: given("limit") },
  };
}

/**
 * The cursor of the page that ends just above this player, or null for the first page. Cursors
 * only lead down, so it looks a page up from them, and asks for the cursor of whoever is above that.
 */
export async function cursorAbove(
  { ladder, period, season, sort, limit }: BoardAddress,
  player: string,
): Promise<string | null> {
  const around = (id: string, size: number) =>
    reader.leaderboard(ladder, { period, season, sort, around: id, limit: size });
  const { entries } = await around(player, 2 * limit + 3);
  const above = entries[entries.findIndex((entry) => entry.player === player) - limit - 1];
  return above ? (await around(above.player, 1)).next : null;
}
