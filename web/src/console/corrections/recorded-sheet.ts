// A recorded match as a sheet to edit, and what goes back with it that the sheet does not show.
import type { Match, Rules, Seat } from "../../shared/types";
import { readWhole } from "../kit/numbers";
import { type Mode, type Sheet, type SheetSeat, stayed } from "../result/sheet";

type Team = [Seat, ...Seat[]];

export const hasScores = ({ players }: Match): boolean =>
  players.some(({ score }) => score !== null);

/** In the order listed, as the first side may have an advantage. */
function sidesOf({ players }: Match): Team[] {
  const sides: Team[] = [];
  for (const seat of players) {
    const side = sides.find(([first]) => seat.team !== null && first.team === seat.team);
    if (side) side.push(seat);
    else sides.push([seat]);
  }
  return sides;
}

const finishers = (side: Team): Seat[] => side.filter(({ exit }) => exit === null);
const speakerOf = (side: Team): Seat => finishers(side)[0] ?? side[0];

/** Negative if the server would rank `a` first: by the total, then by each game from the last. */
function byScores(a: Seat, b: Seat): number {
  const merit = (seat: Seat) => [...(seat.game_scores ?? []), seat.score ?? 0].reverse();
  const theirs = merit(b);
  return (
    merit(a)
      .map((own, at) => (theirs[at] ?? 0) - own)
      .find(Boolean) ?? 0
  );
}

/** Scores only where they alone give the recorded places, and teammates share theirs. */
function modeOf(sides: Team[]): Mode {
  const ranked = sides.flatMap((side) => finishers(side).slice(0, 1));
  const decided =
    ranked.length > 0 &&
    sides.every((side) =>
      finishers(side).every((seat) => seat.score !== null && byScores(seat, speakerOf(side)) === 0),
    ) &&
    ranked.every(
      (seat) => seat.place === 1 + ranked.filter((other) => byScores(other, seat) < 0).length,
    );
  if (!decided) return "place";
  return ranked.every(({ game_scores }) => game_scores) ? "games" : "score";
}

export function sheetOf(match: Match, rules: Rules): Sheet {
  const sides = sidesOf(match);
  const played = Math.max(...match.players.map(({ game_scores }) => game_scores?.length ?? 0));
  const endedEarly = match.players.some(({ exit }) => exit !== null);
  const isPlacedLeaver = (side: Team) =>
    finishers(side).length === 0 && (side[0].place ?? sides.length) < sides.length;
  return {
    id: null,
    mode: modeOf(sides),
    games: Math.max(played, played === 0 || endedEarly ? (rules.match.games ?? 3) : 0),
    leaversPlaced: match.rounds.length > 0 || sides.some(isPlacedLeaver),
    sides: sides.map((side, index) => {
      const { team, place, score, game_scores } = speakerOf(side);
      return {
        team: team ?? undefined,
        members: side.map(({ player, exit }) => ({ player, exit: exit ?? "" })),
        place: String(place ?? index + 1),
        score: String(score ?? ""),
        games: (game_scores ?? []).map(String),
      };
    }),
    date: "",
  };
}

/** Adds the scores that have no field, and a leaver's place, which a lobby asks for. */
export function amendedSeats(
  seats: SheetSeat[],
  sheet: Sheet,
  match: Match,
  keepScores: boolean,
): SheetSeat[] {
  const sides = sheet.sides.flatMap((side) => side.members.map(() => side));
  const byPlace = sheet.mode === "place";
  return seats.map((seat, at) => {
    const side = sides[at];
    const left = side !== undefined && !stayed(side);
    const was = match.players.find(({ player }) => player === seat.player);
    const scores = was?.game_scores ? { game_scores: was.game_scores } : { score: was?.score };
    return {
      ...((byPlace ? keepScores : left && was?.exit) && scores),
      ...(byPlace &&
        left && { place: Math.max(readWhole(side.place) ?? 0, 0) || sheet.sides.length }),
      ...seat,
    };
  });
}
