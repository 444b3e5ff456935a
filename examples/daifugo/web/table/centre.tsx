import { Face } from "../face";
import { Name } from "../parts";
import type { Card, GameView, TableView } from "../protocol";
import { sideOf, totalOf } from "./seat";
import { useTableWords } from "./words";

export function Spread({ cards, class: kind = "" }: { cards: Card[]; class?: string }) {
  const words = useTableWords();
  return (
    <div
      class={`spread ${kind}`}
      role="img"
      aria-label={cards.map(words.card).join(", ")}
      style={{ "--count": cards.length }}
    >
      {cards.map((card) => (
        <Face key={card} card={card} />
      ))}
    </div>
  );
}

function Exchange({ game }: { game: GameView }) {
  const words = useTableWords();
  return (
    <div class="exchange">
      {(["gave", "received"] as const).map(
        (way) =>
          game[way].length > 0 && (
            <figure key={way}>
              <Spread cards={game[way]} />
              <figcaption>{words[way]}</figcaption>
            </figure>
          ),
      )}
    </div>
  );
}

function Scores({ view }: { view: TableView }) {
  const words = useTableWords();
  const rows = view.seats.map((seat, number) => ({ ...seat, number, place: seat.place ?? 0 }));
  return (
    <div class="scores panel">
      <table>
        <caption>{words.gameOver(view.scores.length)}</caption>
        <tbody>
          {rows
            .sort((a, b) => a.place - b.place)
            .map(({ player, name, number, place }) => (
              <tr key={player} class={number === view.you ? "own" : ""}>
                <td>
                  <span class={`tag won place-${place}`}>{words.titles[place]}</span>
                </td>
                <th scope="row">
                  <Name of={{ player, name }} />
                </th>
                <td class="number note">+{view.scores.at(-1)?.[number]}</td>
                <td class="number">
                  <span class="unseen">{words.total} </span>
                  <b>{totalOf(view, number)}</b>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}

/** The middle of the table: the trick, the cards exchanged, or the scores of a game. */
export function Centre({ view, game }: { view: TableView; game: GameView }) {
  const words = useTableWords();
  const top = game.trick.at(-1);
  const ended = view.seats.every(({ place }) => place !== null);
  const shout = top?.revolts ? words.revolution : top?.cuts && words.cut;
  return (
    <>
      <div class={`centre ${game.cleared ? "cleared" : ""}`} aria-live="polite">
        {!top && <Exchange game={game} />}
        {game.trick.slice(-3).map(({ seat, cards }) => (
          <Spread key={cards.join()} cards={cards} class={`laid from-${sideOf(view, seat)}`} />
        ))}
        {shout && (
          <strong class="shout" key={`shout ${top?.cards.join() ?? ""}`}>
            {shout}
          </strong>
        )}
      </div>
      {game.revolution && !ended && (
        <p class="upturned">
          <b>{words.revolution}</b> · {words.revolutionNote}
        </p>
      )}
      {ended && <Scores view={view} />}
    </>
  );
}
