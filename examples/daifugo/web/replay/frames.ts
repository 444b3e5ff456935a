import type { Card, Recording, Step } from "../protocol";

/** The table after a step, or after the deal. */
export interface Frame {
  game: number;
  step: Step | null;
  /** By seat, from the three up. */
  hands: Card[][];
  /** The last play of the trick that the step belongs to. */
  pile: Card[];
  /** The seats that are out of that trick. */
  passed: number[];
  /** The seats that have finished, the first first. */
  out: number[];
  revolution: boolean;
}

const ranks = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "joker"];
const height = (card: Card) => ranks.indexOf(card.slice(0, -1));

function after(before: Frame, step: Step): Frame {
  const { seat, cards, to } = step;
  const hands = before.hands.map((hand, holder) =>
    holder === to
      ? [...hand, ...cards].sort((a, b) => height(a) - height(b))
      : hand.filter((card) => !cards.includes(card)),
  );
  if (to !== null) return { ...before, step, hands };

  const { pile, passed } = before.step?.clears ? { pile: [], passed: [] } : before;
  const out = hands[seat]?.length === 0 ? [...before.out, seat] : before.out;
  const holders = [...hands.keys()].filter((each) => !out.includes(each));
  return {
    game: before.game,
    step,
    hands,
    pile: cards.length > 0 ? cards : pile,
    passed: cards.length > 0 ? passed : [...passed, seat],
    out: holders.length === 1 ? [...out, ...holders] : out,
    revolution: before.revolution !== step.revolts,
  };
}

/** Those of all the games, in order. The host has judged each move, so no rule is needed here. */
export function framesOf({ games }: Recording): Frame[] {
  return games.flatMap(({ number: game, dealt: hands, steps }) => {
    let frame: Frame = {
      game,
      step: null,
      hands,
      pile: [],
      passed: [],
      out: [],
      revolution: false,
    };
    return [frame, ...steps.map((step) => (frame = after(frame, step)))];
  });
}
