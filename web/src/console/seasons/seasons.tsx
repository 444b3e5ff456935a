import { useFormat } from "../../shared/format";
import { useLoad } from "../../shared/load";
import { useSeasonName } from "../../shared/names";
import { Link } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import { Page, Table } from "../kit/layout";
import { usePolling } from "../kit/time";
import { client } from "../session";
import type { LadderProps } from "../workspace";
import { useSeasonWords } from "./words";

const tones = { upcoming: "warn", running: "good", ended: "" };

export function Seasons({ ladder: { id: ladder, name, rules } }: LadderProps) {
  const words = useSeasonWords();
  const format = useFormat();
  const nameOf = useSeasonName();
  const load = useLoad(
    (signal) => client.request("GET /v1/ladders/{ladder}/seasons", { path: { ladder }, signal }),
    [ladder],
  );
  usePolling(load.reload, 10_000);
  const toRules = (
    <Link class="button" to={{ view: "rules", ladder }}>
      {rules.seasons ? words.edit : words.toRules}
    </Link>
  );
  const columns = [words.season, words.state, words.starts, words.ends];
  return (
    <Page title={words.title} within={name} lead={words.lead} tools={toRules}>
      <div class="card">
        <Loaded load={load}>
          {({ seasons }) =>
            seasons.length === 0 ? (
              <Empty title={words.none}>{!rules.seasons && <p>{words.begin}</p>}</Empty>
            ) : (
              <Table label={words.title} columns={columns} class="folding">
                {seasons.map((season) => (
                  <tr key={season.id}>
                    <td class="whole">
                      <Link class="name" to={{ view: "season", ladder, season: season.id }}>
                        <bdi>{nameOf(season)}</bdi>
                      </Link>
                    </td>
                    <td class="whole">
                      <span class={`badge ${tones[season.state]}`}>
                        {words.states[season.state]}
                      </span>
                    </td>
                    <td data-label={words.starts}>{format.dateTime(season.starts_at)}</td>
                    <td data-label={words.ends}>{format.dateTime(season.ends_at)}</td>
                  </tr>
                ))}
              </Table>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
