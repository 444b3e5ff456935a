import { useFormat } from "../../shared/format";
import { Icon } from "../../shared/icons";
import { Link } from "../../shared/route";
import { Loaded } from "../../shared/states";
import type { Match } from "../../shared/types";
import { opponentsOf, outcomeOf } from "../match/sides";
import { Card, Change } from "../parts/figures";
import { useNameOf } from "../parts/player";
import { reader } from "../reader";
import { useCommonWords } from "../words";
import { ShowMore, useNewest } from "./newest";
import { useWords } from "./words";

function Row({ match, player }: { match: Match; player: string }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const nameOf = useNameOf();
  const seat = match.players.find((each) => each.player === player);
  if (!seat) return null;
  const opponents = opponentsOf(match, seat);
  const voided = match.state === "voided";
  const place = voided ? null : seat.place;
  const outcome = voided ? "voided" : outcomeOf(match, seat);
  const result = outcome ? words[outcome] : place === null ? "–" : common.place(place);
  const notes = [
    match.played_at && format.dateTime(match.played_at),
    seat.exit && common[seat.exit],
    !voided && match.revision > 1 && words.amended,
  ];
  return (
    <li>
      <Link to={{ ladder: match.ladder, match: match.id, player }}>
        <b class="result" data-outcome={outcome ?? (place === 1 ? "win" : undefined)}>
          {result}
        </b>
        <span class="against">
          <span>
            <span class="muted">{words.versus} </span>
            {opponents.slice(0, 3).map((other, at) => (
              <span key={other.player}>
                {at > 0 && ", "}
                <bdi>{nameOf(other)}</bdi>
              </span>
            ))}
            {opponents.length > 3 && (
              <span class="muted"> {words.others(opponents.length - 3)}</span>
            )}
          </span>
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        <span class="number">
          {seat.rated && seat.change !== null && seat.after !== null ? (
            <>
              <Change by={seat.change} />
              <small>{format.number(seat.after)}</small>
            </>
          ) : (
            <small>{common.unrated}</small>
          )}
        </span>
        <Icon name="right" />
      </Link>
    </li>
  );
}

export function RecentCard({ player, version }: { player: string; version: string }) {
  const words = useWords();
  const list = useNewest(player, version, 10, async (ladder, paging, signal) => {
    const { matches, next } = await reader.playerMatches(ladder, player, paging, { signal });
    return { items: matches, next };
  });
  return (
    <Card title={words.recent}>
      <Loaded load={list.load}>
        {({ items }) => (
          <>
            {items.length === 0 ? (
              <p class="muted">{words.noMatches}</p>
            ) : (
              <ol class="recent">
                {items.map((match) => (
                  <Row key={match.id} match={match} player={player} />
                ))}
              </ol>
            )}
            <ShowMore {...list} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
