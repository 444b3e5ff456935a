import { useState } from "preact/hooks";
import { asApiError } from "../../shared/api";
import { useFormat } from "../../shared/format";
import { useNameIn } from "../../shared/names";
import { saveReplay } from "../../shared/replay";
import type { Match } from "../../shared/types";
import { useLadder } from "../ladder";
import { Card } from "../parts/figures";
import { reader, useSignedInPlayer } from "../reader";
import { useWords } from "./words";

export function ReplayCard({ match }: { match: Match }) {
  const words = useWords().replay;
  const format = useFormat();
  const { replays, plans } = useLadder().rules;
  const planName = useNameIn(plans);
  const player = useSignedInPlayer();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  if (match.replay_until === null || !replays || replays.visible_to === "hosts") return null;

  const forPlayers = replays.visible_to === "players";
  // Only the server knows who holds a plan, so anyone who is signed in may try.
  const mayTry = forPlayers
    ? match.players.some((seat) => seat.player === player)
    : replays.plan === null || player !== null;
  const save = async () => {
    if (busy) return;
    setBusy(true);
    setRefusal(null);
    await saveReplay(reader, match).catch((error: unknown) => setRefusal(asApiError(error).code));
    setBusy(false);
  };
  return (
    <Card title={words.title} aside={words.until(format.dateTime(match.replay_until))}>
      {forPlayers && <p>{words.forPlayers}</p>}
      {replays.plan !== null && <p>{words.forPlan(planName(replays.plan))}</p>}
      {mayTry ? (
        <button type="button" class="button" aria-busy={busy} onClick={() => void save()}>
          {words.download}
        </button>
      ) : (
        player === null && <p class="muted">{words.signIn}</p>
      )}
      {refusal !== null && (
        <p class="hint" role="alert">
          {(words.refusals as Record<string, string>)[refusal] ?? words.failed}
        </p>
      )}
    </Card>
  );
}
