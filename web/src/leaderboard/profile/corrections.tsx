// The corrections that moved a player, and why. Most players have none, and see no card.
import type { Correction } from "banzuke-client";
import { useFormat } from "../../shared/format";
import { Link } from "../../shared/route";
import { useLadder } from "../ladder";
import { Card, Change } from "../parts/figures";
import { reader } from "../reader";
import { ShowMore, useNewest } from "./newest";
import { useWords } from "./words";

function Row({ correction }: { correction: Correction }) {
  const words = useWords();
  const format = useFormat();
  const ladder = useLadder().id;
  const { action, at, match, player, before, after, change } = correction;
  const what = words.corrected(action, correction.matches);
  const shown = (rating: number | null) => (rating === null ? "–" : format.number(rating));
  return (
    <li>
      <div>
        {match === null ? <b>{what}</b> : <Link to={{ ladder, match, player }}>{what}</Link>}
        <p>{action === "copy" ? words.copied : <bdi>{correction.reason}</bdi>}</p>
        <small>
          {[at && format.dateTime(at), !correction.took_part && words.indirect]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      <span class="number">
        {change !== null && <Change by={change} />}
        <small>
          {shown(before)} → {shown(after)}
        </small>
      </span>
    </li>
  );
}

export function CorrectionsCard({ player, version }: { player: string; version: string }) {
  const words = useWords();
  const list = useNewest(player, version, 3, async (ladder, paging, signal) => {
    const { corrections, next } = await reader.playerCorrections(ladder, player, paging, {
      signal,
    });
    return { items: corrections, next };
  });
  const items = list.load.data?.items ?? [];
  if (items.length === 0 && !list.load.error) return null;
  return (
    <Card title={words.corrections}>
      <ol class="corrections">
        {items.map((correction) => (
          <Row key={correction.seq} correction={correction} />
        ))}
      </ol>
      <ShowMore {...list} />
    </Card>
  );
}
