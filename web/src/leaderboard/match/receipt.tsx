import { useState } from "preact/hooks";
import { type Format, useFormat } from "../../shared/format";
import { isolated } from "../../shared/names";
import type { Match, ReceiptStep, Seat } from "../../shared/types";
import { Change } from "../parts/figures";
import { Crest, useNameOf } from "../parts/player";
import { useMe } from "../reader";
import { opponentsOf, outcomeOf, sharesPlace } from "./sides";
import { useWords } from "./words";

type Words = ReturnType<typeof useWords>;

/** What happened, and what the rules make of it. */
function explain(
  step: ReceiptStep,
  match: Match,
  seat: Seat,
  words: Words,
  format: Format,
): [string, string] {
  const result = () => {
    const outcome = outcomeOf(match, seat);
    if (seat.exit) return words.left;
    return outcome
      ? words.outcomes[outcome]
      : words.finished(seat.place ?? 0, sharesPlace(match, seat));
  };
  const base = seat.receipt[0]?.amount ?? 0;
  const factor = step.factor ?? 1;
  const scaled = words.scaled(base >= 0, format.number(factor));
  switch (step.step) {
    case "elo":
      return [result(), words.elo(format.percent(step.expected ?? 0), format.number(step.k ?? 0))];
    case "skill": {
      const theirs = opponentsOf(match, seat).flatMap(({ before }) => before ?? []);
      const mean = Math.round(theirs.reduce((sum, rating) => sum + rating, 0) / theirs.length);
      return [result(), words.skill(format.number(seat.before ?? 0), format.number(mean))];
    }
    case "base": {
      const worth = match.tier_room === null ? words.base : words.baseInRoom;
      return [
        result(),
        seat.exit ? words.baseLeft : sharesPlace(match, seat) ? words.baseShared : worth,
      ];
    }
    case "gap": {
      // Stronger opponents enlarge a gain and shrink a loss.
      const lean = base * (factor - 1);
      return [lean === 0 ? words.gap : lean > 0 ? words.stronger : words.weaker, scaled];
    }
    case "in_placement":
    case "against_placement":
    case "bots":
      return [words[step.step], scaled];
    case "penalty":
    case "floor":
    case "protection":
    case "limit":
      return [words[step.step], words[`${step.step}Note`]];
  }
}

function Steps({ match, seat }: { match: Match; seat: Seat }) {
  const words = useWords();
  const format = useFormat();
  return (
    <table>
      <tbody>
        {seat.receipt.map((step) => {
          const [what, why] = explain(step, match, seat, words, format);
          return (
            <tr key={step.step}>
              <th scope="row">
                {what}
                <small>{why}</small>
              </th>
              <td class="number">
                <Change by={step.amount} />
              </td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            {words.total}{" "}
            <span class="muted">
              {format.number(seat.before ?? 0)} → {format.number(seat.after ?? 0)}
            </span>
          </th>
          <td class="number">
            <Change by={seat.change ?? 0} />
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

export function Receipt({ match, seat, open }: { match: Match; seat: Seat; open: boolean }) {
  const words = useWords();
  // A match may have a thousand, so the steps wait until they are asked for.
  const [wanted, setWanted] = useState(false);
  const nameOf = useNameOf();
  const name = useMe() === seat.player ? null : isolated(nameOf(seat));
  return (
    <details class="receipt" open={open} onToggle={() => setWanted(true)}>
      <summary>
        <Crest of={seat} />
        <span>{words.why(name, seat.change ?? 0)}</span>
      </summary>
      {(open || wanted) && <Steps match={match} seat={seat} />}
    </details>
  );
}
