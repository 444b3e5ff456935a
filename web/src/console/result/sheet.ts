// A result as it is typed, and as it is sent.
import type { ReportedSeat as SheetSeat } from "banzuke-client";
import type { Exit, Rules } from "../../shared/types";
import { refuse } from "../kit/action";
import { readNumber, readWhole, upTo } from "../kit/numbers";

export type { SheetSeat };
export type Mode = "place" | "score" | "games";

export interface Member {
  player: string;
  exit: Exit | "";
}

export interface Side {
  /** The name under which it was recorded. */
  team?: string;
  members: Member[];
  place: string;
  score: string;
  /** By game. It may be shorter than the set. */
  games: string[];
}

export interface Sheet {
  id: string | null;
  mode: Mode;
  games: number;
  /** As in a lobby, where one who leaves keeps the place at which they went out. */
  leaversPlaced?: boolean;
  sides: Side[];
  /** As a datetime-local input has it. */
  date: string;
  /** Whose points rate it. An amendment keeps the one that was recorded. */
  tierRoom?: string;
}

export const blankMember: Member = { player: "", exit: "" };

export const blankSide = ({ match }: Rules, index: number): Side => ({
  members: upTo(match.side_size.min).map(() => blankMember),
  place: String(index + 1),
  score: "",
  games: [],
});

export const blankSheet = (rules: Rules): Sheet => ({
  id: null,
  mode: rules.match.games === null ? "place" : "games",
  games: rules.match.games ?? 3,
  sides: upTo(rules.match.sides.min).map((index) => blankSide(rules, index)),
  date: "",
});

/** The name of a field of the sheet. Seats count through all sides, as the server counts them. */
export const seatField = (seat: number, part: string): string => `players[${seat}].${part}`;

export const firstSeatOf = (sides: Side[], side: number): number =>
  sides.slice(0, side).reduce((seats, { members }) => seats + members.length, 0);

export const stayed = (side: Side): boolean => side.members.some(({ exit }) => exit === "");

export interface Complaints {
  noPlayer: string;
  twice: string;
  badPlace: string;
  notNumber: string;
}

/** The `players` of a result. Refuses at the first field that is wrong. */
export function seatsOf({ sides, mode, games }: Sheet, complaints: Complaints): SheetSeat[] {
  const teams = sides.some(({ team, members }) => team !== undefined || members.length > 1);
  const unnamed = upTo(2 * sides.length)
    .map((at) => String(at + 1))
    .filter((name) => !sides.some(({ team }) => team === name));
  const anyLeft = sides.some(({ members }) => members.some(({ exit }) => exit !== ""));
  const filled = (side: Side) => upTo(games).filter((game) => side.games[game]?.trim());
  // A set that someone left may have ended early.
  const played = anyLeft ? Math.max(-1, ...sides.flatMap(filled)) + 1 : games;
  const contested = sides.filter(stayed).length > 1;
  const seen = new Set<string>();

  const figuresOf = (side: Side, seat: number) => {
    const number = (text: string | undefined, part: string) =>
      readNumber(text ?? "") ?? refuse(seatField(seat, part), complaints.notNumber);
    if (!stayed(side)) return {};
    if (mode === "games") {
      return {
        game_scores: upTo(played).map((at) => number(side.games[at], `game_scores[${at}]`)),
      };
    }
    if (!contested && side[mode].trim() === "") return {};
    if (mode === "score") return { score: number(side.score, "score") };
    const place = readWhole(side.place) ?? 0;
    return place >= 1 ? { place } : refuse(seatField(seat, "place"), complaints.badPlace);
  };

  return sides.flatMap((side, index) => {
    const first = firstSeatOf(sides, index);
    const seats = side.members.map(({ player: typed, exit }, at) => {
      const player = typed.trim();
      const field = seatField(first + at, "player");
      if (player === "") refuse(field, complaints.noPlayer);
      if (seen.has(player)) refuse(field, complaints.twice);
      seen.add(player);
      return {
        player,
        team: teams ? (side.team ?? unnamed[index]) : undefined,
        exit: exit || undefined,
      };
    });
    const figures = figuresOf(side, first);
    return seats.map((seat) => ({ ...seat, ...figures }));
  });
}
