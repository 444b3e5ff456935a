import { Name } from "../parts";
import type { Recording } from "../protocol";
import { Spread } from "../table/centre";
import { useTableWords } from "../table/words";
import type { Frame } from "./frames";
import { useReplayWords } from "./words";

interface BoardProps {
  seats: Recording["seats"];
  frame: Frame;
}

function Commentary({ seats, frame: { step, revolution } }: BoardProps) {
  const words = useReplayWords();
  const table = useTableWords();
  const mover = step && seats[step.seat];
  const taker = seats[step?.to ?? -1];
  const notes = [
    step?.stood_in && table.left,
    step?.cuts ? table.cut : step?.clears && words.clears,
    revolution && `${table.revolution} · ${table.revolutionNote}`,
  ];
  return (
    <div class="commentary" role="status">
      {mover && <Name of={mover} />}
      <b>
        {!step ? words.dealt : taker ? words.gives : step.cards[0] ? words.plays : words.passes}
      </b>
      {taker && <Name of={taker} />}
      <span class="unseen">{step?.cards.map(table.card).join(", ")}</span>
      <span class="note">{notes.filter(Boolean).join(" · ")}</span>
    </div>
  );
}

/** One moment of a game, with every hand face up. */
export function Board({ seats, frame }: BoardProps) {
  const words = useTableWords();
  const { step, hands, passed, out } = frame;
  const shown = step && step.to !== null ? step.cards : frame.pile;
  return (
    <>
      <div class={`pile ${frame.revolution ? "revolution" : ""}`}>
        <Commentary seats={seats} frame={frame} />
        {shown.length > 0 && <Spread cards={shown} />}
      </div>
      <ol class="hands">
        {seats.map((who, seat) => {
          const [hand = [], place] = [hands[seat], out.indexOf(seat)];
          return (
            <li key={who.player} aria-current={step?.seat === seat}>
              <p>
                <Name of={who} />
                {place >= 0 ? (
                  <span class={`tag won place-${place}`}>{words.titles[place]}</span>
                ) : (
                  passed.includes(seat) && <span class="tag">{words.passed}</span>
                )}
              </p>
              {hand.length > 0 && <Spread cards={hand} />}
            </li>
          );
        })}
      </ol>
    </>
  );
}
