import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { Link, useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import type { MatchList } from "../../shared/types";
import { Card, PagedTable, Signed } from "../kit/layout";
import { useCommonWords } from "../kit/words";
import { api } from "../session";
import { standingPath } from "./lookup";

const useWords = translations({
  en: {
    title: "Recent matches",
    voidAll: "Void their matches",
    amended: "Amended",
    empty: "None yet. A match is listed here once it has ended.",
  },
  ja: {
    title: "最近の試合",
    voidAll: "まとめて無効にする",
    amended: "修正済み",
    empty: "まだありません。終了した試合がここに表示されます。",
  },
});

export function RecentMatches({ ladder, player }: { ladder: string; player: string }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const cursor = useQuery().get("matches");
  const load = useLoad(
    (signal) =>
      api<MatchList>("GET", `${standingPath(ladder, player)}/matches`, {
        query: { limit: 8, cursor },
        signal,
      }),
    [ladder, player, cursor],
  );
  const columns = [common.when, { figure: common.place }, { figure: common.change }];
  const voidAll = Boolean(load.data?.matches.length) && (
    <Link class="button small danger" to={{ view: "void-player", ladder, player }}>
      {words.voidAll}
    </Link>
  );
  return (
    <Card title={words.title} aside={voidAll}>
      <Loaded load={load}>
        {({ matches, next }) => (
          <PagedTable
            label={words.title}
            columns={columns}
            empty={words.empty}
            name="matches"
            next={next}
          >
            {matches.map(({ id, played_at, players, state, revision }) => {
              const seat = players.find((each) => each.player === player);
              return (
                <tr key={id}>
                  <td>
                    <Link to={{ view: "match", ladder, match: id }}>
                      {played_at ? format.dateTime(played_at) : id}
                    </Link>{" "}
                    {revision > 1 && (
                      <span class="badge warn">
                        {state === "voided" ? common.states.voided : words.amended}
                      </span>
                    )}
                  </td>
                  <td class="number">
                    {seat?.place ? common.nth(seat.place) : common.states[state]}
                  </td>
                  <td class="number">{seat?.rated ? <Signed value={seat.change ?? 0} /> : "–"}</td>
                </tr>
              );
            })}
          </PagedTable>
        )}
      </Loaded>
    </Card>
  );
}
