// Why sides with level totals have different places.
import { useFormat } from "../../shared/format";
import { isolated } from "../../shared/names";
import type { Seat } from "../../shared/types";
import { useNameOf } from "../parts/player";
import { sameSide } from "./sides";
import { useWords } from "./words";

interface Side {
  /** The first of its players who stayed. */
  seat: Seat;
  place: number;
  /** One for each game, or the match's only score. */
  scores: number[];
  total: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** As the server does, so that 0.1 + 0.2 is level with 0.3. */
const tidy = (value: number) => (Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 : value);

const scoresOf = ({ game_scores, score }: Seat) => game_scores ?? (score === null ? [] : [score]);

/** Leavers are last whatever they scored, and a team scores the mean of its players. */
function scoredSides(seats: Seat[]): Side[] {
  const stayed = seats.filter(({ exit }) => exit === null);
  return stayed.flatMap((seat) => {
    const members = seats.filter((other) => sameSide(seat, other));
    if (seat.place === null || members.find(({ exit }) => exit === null) !== seat) return [];
    const means = scoresOf(seat).map((_, game) => {
      const scored = members.flatMap((member) => scoresOf(member)[game] ?? []);
      return sum(scored) / scored.length;
    });
    if (means.length === 0) return [];
    return [{ seat, place: seat.place, scores: means.map(tidy), total: tidy(sum(means)) }];
  });
}

/** Each side with the next one below it on the same total, and the game that puts it there. */
function splitsOf(seats: Seat[]) {
  const sides = scoredSides(seats);
  return sides.flatMap((ahead) => {
    const behind = sides.find(({ total, place }) => total === ahead.total && place > ahead.place);
    if (!behind) return [];
    const decider = ahead.scores
      .map((won, at) => ({ game: at + 1, won, lost: behind.scores[at] ?? won }))
      .filter(({ won, lost }) => won !== lost)
      .at(-1);
    return [{ ahead, behind, decider: decider && decider.won > decider.lost ? decider : null }];
  });
}

/** In a large field, the rule stands for the rest. */
const mostTold = 6;

/** `seats` are in the order of their places. */
export function TieBreaks({ seats }: { seats: Seat[] }) {
  const words = useWords();
  const format = useFormat();
  const nameOf = useNameOf();
  const splits = splitsOf(seats);
  if (splits.length === 0) return null;

  const name = ({ seat }: Side) =>
    seat.team === null ? isolated(nameOf(seat)) : `${words.team} ${isolated(seat.team)}`;
  const told = splits.flatMap(({ ahead, behind, decider }) =>
    decider
      ? words.split(name(ahead), name(behind), format.number(ahead.total), {
          game: decider.game,
          won: format.number(decider.won),
          lost: format.number(decider.lost),
        })
      : [],
  );
  // One order that the games do not explain shows that the result came with its places.
  const lines =
    told.length < splits.length ? [words.placesGiven] : [words.tieRule, ...told.slice(0, mostTold)];
  return (
    <div class="hint ties">
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </div>
  );
}
