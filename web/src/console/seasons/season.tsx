// One season: who won what, and its board.
import type { Season } from "banzuke-client";
import { useFormat } from "../../shared/format";
import { useLoad } from "../../shared/load";
import { useNameIn, useSeasonName } from "../../shared/names";
import { Link, useQuery } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import { downloadSheet } from "../import/sheets";
import { Refusal, useAction } from "../kit/action";
import { Button } from "../kit/form";
import { Card, LadderSiteLink, Page, PagedTable } from "../kit/layout";
import { PlayerLink } from "../kit/links";
import { Shortened } from "../kit/shortened";
import { usePolling } from "../kit/time";
import { useCommonWords } from "../kit/words";
import { useGradeName, useRatingName } from "../players/lookup";
import { client, orNone } from "../session";
import type { LadderProps } from "../workspace";
import { useSeasonWords } from "./words";

type SeasonProps = LadderProps & { season: Season };

function Winners({ ladder, season: { paid, prizes = [] } }: SeasonProps) {
  const words = useSeasonWords();
  const common = useCommonWords();
  const format = useFormat();
  const titleName = useNameIn(ladder.titles);
  const columns = [words.rank, common.player, { figure: words.prize }];
  return (
    <Card title={words.winners}>
      {prizes.length === 0 && <p class="muted">{paid ? words.noWinners : words.unpaid}</p>}
      <Shortened label={words.winners} columns={columns}>
        {prizes.map(({ player, name, rank, amount, currency, title_id }) => (
          <tr key={player}>
            <td class="tight">{common.nth(rank)}</td>
            <td>
              <PlayerLink ladder={ladder.id} player={player} name={name} />
            </td>
            <td class="number">
              {title_id !== null && <bdi class="badge warn">{titleName(title_id)}</bdi>}{" "}
              {amount > 0 && <bdi>{`${format.number(amount)} ${currency}`}</bdi>}
            </td>
          </tr>
        ))}
      </Shortened>
    </Card>
  );
}

function SeasonBoard({ ladder, season: { id: season, state } }: SeasonProps) {
  const words = useSeasonWords();
  const common = useCommonWords();
  const format = useFormat();
  const [gradeName, ratingName] = [useGradeName(ladder), useRatingName(ladder)];
  const saving = useAction();
  const cursor = useQuery().get("board");
  // Of those that are to come, only the next has a board.
  const load = useLoad(
    (signal) =>
      client.leaderboard(ladder.id, { season, limit: 25, cursor }, { signal }).catch(orNone),
    [ladder.id, season, cursor],
  );
  const title = state === "ended" ? words.finalBoard : words.boardSoFar;
  const graded = ladder.grades.length > 0;
  const columns = [
    words.rank,
    common.player,
    graded && common.grade,
    ...[ratingName, words.average, words.matches].map((figure) => ({ figure })),
  ];
  const save = () => saving.run(() => downloadSheet(ladder.id, "leaderboard", season));
  const csv = load.data && (
    <Button look="small" busy={saving.busy} onClick={save}>
      {words.csv}
    </Button>
  );
  return (
    <Card title={title} aside={csv}>
      <Refusal error={saving.error} />
      <Loaded load={load}>
        {(board) => (
          <PagedTable
            label={title}
            columns={columns}
            class="folding seats"
            empty={board ? words.nobody : words.notBegun}
            name="board"
            next={board?.next ?? null}
          >
            {(board?.entries ?? []).map(({ player, name, rank, average_place, ...entry }) => (
              <tr key={player}>
                <td class="place">{rank !== null && common.nth(rank)}</td>
                <td class="who">
                  <PlayerLink ladder={ladder.id} player={player} name={name} />
                </td>
                {graded && <td>{gradeName(entry.grade_id)}</td>}
                <td class="number" data-label={ratingName}>
                  {format.number(entry.rating)}
                </td>
                <td class="number" data-label={words.average}>
                  {average_place === null ? "–" : format.twoDecimals(average_place)}
                </td>
                <td class="number" data-label={words.matches}>
                  {format.number(entry.matches)}
                </td>
              </tr>
            ))}
          </PagedTable>
        )}
      </Loaded>
    </Card>
  );
}

export function SeasonPage({ ladder }: LadderProps) {
  const words = useSeasonWords();
  const format = useFormat();
  const nameOf = useSeasonName();
  const id = useQuery().get("season") ?? "";
  const load = useLoad(
    (signal) =>
      client.request("GET /v1/ladders/{ladder}/seasons/{id}", {
        path: { ladder: ladder.id, id },
        signal,
      }),
    [ladder.id, id],
  );
  const { data } = load;
  usePolling(data?.paid === false ? load.reload : null);
  const tools = (
    <>
      {data && data.state !== "upcoming" && (
        <LadderSiteLink ladder={ladder} query={{ season: id }}>
          {words.site}
        </LadderSiteLink>
      )}
      <Link class="button" to={{ view: "seasons", ladder: ladder.id }}>
        {words.all}
      </Link>
    </>
  );
  const lead =
    data &&
    `${words.states[data.state]} · ${format.dateTime(data.starts_at)} – ${format.dateTime(data.ends_at)}`;
  return (
    <Page title={data ? nameOf(data) : words.season} within={ladder.name} {...{ lead, tools }}>
      <Loaded load={load} refusals={{ season_not_found: <Empty title={words.missing} /> }}>
        {(season) => (
          <>
            {season.state === "ended" && <Winners ladder={ladder} season={season} />}
            <SeasonBoard key={season.state} ladder={ladder} season={season} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
