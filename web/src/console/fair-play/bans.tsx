import type { Conduct } from "banzuke-client";
import { useFormat } from "../../shared/format";
import { useLoad } from "../../shared/load";
import { useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import { Card, PagedTable } from "../kit/layout";
import { PlayerLink } from "../kit/links";
import { useCommonWords } from "../kit/words";
import { client } from "../session";
import { useFairPlayWords } from "./words";

const tones = { good: "good", warned: "warn", suspended: "bad", banned: "bad" };

export function ConductBadge({ state }: Pick<Conduct, "state">) {
  return <span class={`badge ${tones[state]}`}>{useFairPlayWords().conduct[state]}</span>;
}

/** Why a player is suspended or banned, and until when. */
export function useSanction(): (conduct: Conduct) => { why: string; end: string } {
  const words = useFairPlayWords();
  const format = useFormat();
  return ({ reason, until }) => ({
    why: reason ?? words.leaving,
    end: until === null ? words.forGood : format.dateTime(until),
  });
}

export function Bans({ ladder }: { ladder: string }) {
  const words = useFairPlayWords();
  const common = useCommonWords();
  const sanctionOf = useSanction();
  const cursor = useQuery().get("bans");
  const load = useLoad(
    (signal) =>
      client.request("GET /v1/ladders/{ladder}/bans", {
        path: { ladder },
        query: { limit: 25, cursor },
        signal,
      }),
    [ladder, cursor],
  );
  return (
    <Card title={words.bans}>
      <Loaded load={load}>
        {({ bans, next }) => (
          <PagedTable
            label={words.bans}
            columns={[common.player, words.state, words.until, common.reason]}
            class="folding"
            empty={words.noBans}
            name="bans"
            next={next}
          >
            {bans.map((conduct) => {
              const { why, end } = sanctionOf(conduct);
              return (
                <tr key={conduct.player}>
                  <td class="whole">
                    <PlayerLink ladder={ladder} player={conduct.player} name={conduct.name} />
                  </td>
                  <td>
                    <ConductBadge state={conduct.state} />
                  </td>
                  <td class="tight" data-label={conduct.until && words.until}>
                    {end}
                  </td>
                  <td class="whole prose">
                    <bdi>{why}</bdi>
                  </td>
                </tr>
              );
            })}
          </PagedTable>
        )}
      </Loaded>
    </Card>
  );
}
