// The buttons beside a fixture.
import type { Fixture } from "banzuke-client";
import { useState } from "preact/hooks";
import { isolated } from "../../shared/names";
import { useSideName } from "../../shared/tournament/parts";
import { useViewer } from "../../shared/tournament/viewer";
import { Refusal, useAction } from "../kit/action";
import { Button } from "../kit/form";
import { FixtureForm } from "./fixture-form";
import { usePost } from "./post";
import { useDeskWords } from "./words";

export function FixtureTools({ fixture }: { fixture: Fixture }) {
  const words = useDeskWords();
  const name = useSideName();
  const { event, ladder } = useViewer();
  const post = usePost();
  const action = useAction();
  // As it was when the form opened: a result that comes meanwhile must not become another game.
  const [opened, setOpened] = useState<Fixture | null>(null);
  const { id, state, sides, games } = fixture;
  if (event.state !== "running") return null;
  if (state === "scheduled" || sides.length < 2) return <div class="pairing-tools" />;

  const quick = state !== "decided" && sides.length === 2;
  const button = (text: string, winner: number | null) => {
    const players = sides.map(({ player }, seat) => ({
      player,
      place: seat === (winner ?? seat) ? 1 : 2,
    }));
    const send = () =>
      post<undefined>(`fixtures/${id}/results`, { game: games.length + 1, players });
    return (
      <Button key={winner} look="small" busy={action.busy} onClick={() => action.run(send)}>
        <span>{text}</span>
      </Button>
    );
  };
  return (
    <div class="row pairing-tools">
      {quick && sides.map((side, seat) => button(words.wins(isolated(name(side))), seat))}
      {quick && ladder.rules.match.draws && button(words.draw, null)}
      <Button
        look={quick || state === "decided" ? "small quiet" : "small"}
        onClick={() => setOpened(fixture)}
      >
        {state === "decided" ? words.correct : quick ? words.more : words.result}
      </Button>
      <Refusal error={action.error} />
      {opened && <FixtureForm fixture={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
