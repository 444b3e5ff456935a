import type { ComponentChildren } from "preact";
import { path } from "../../shared/api";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { type Load, useLoad } from "../../shared/load";
import { useNameIn } from "../../shared/names";
import { Link, useQuery } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import type { Match } from "../../shared/types";
import { Card, Figures, LadderSiteLink, Page } from "../kit/layout";
import { TournamentLink } from "../kit/links";
import { usePolling } from "../kit/time";
import { useCommonWords } from "../kit/words";
import { Seats } from "../result/seats";
import { api } from "../session";
import type { LadderProps } from "../workspace";
import { Dispute } from "./dispute";
import { Replay } from "./replay";

const useWords = translations({
  en: {
    id: "Id",
    opened: "Opened",
    started: "Started",
    played: "Played",
    host: "Host",
    tournament: "Tournament",
    region: "Region",
    attributes: "Attributes",
    games: "Games played",
    pot: "Pot",
    version: "Rules version",
    about: "Details",
    missing: "There is no such match",
    check: "Check its id and its ladder.",
    back: "Back to Live",
    receipts: "Receipts",
    amend: "Amend the result",
    restore: "Restore or amend the result",
    void: "Void this match",
  },
  ja: {
    id: "ID",
    opened: "成立",
    started: "開始",
    played: "対戦日時",
    host: "ホスト",
    tournament: "大会",
    region: "地域",
    attributes: "条件",
    games: "終了したゲーム数",
    pot: "ポット",
    version: "ルールの版",
    about: "詳細",
    missing: "試合が見つかりません",
    check: "ID とラダーを確認してください。",
    back: "ライブに戻る",
    receipts: "増減の内訳",
    amend: "結果を修正",
    restore: "結果を復元・修正",
    void: "この試合を無効にする",
  },
});

function Facts({ ladder, match }: LadderProps & { match: Match }) {
  const common = useCommonWords();
  const roomName = useNameIn(ladder.rules.tier_rooms);
  const words = useWords();
  const format = useFormat();
  const time = (at: string | null | undefined) => at && format.dateTime(at);
  const { stakes } = match;
  const attributes = Object.entries(match.attributes ?? {}).map((pair) => pair.join(": "));
  const facts: [string, ComponentChildren][] = [
    [words.id, match.id],
    [words.opened, time(match.opened_at)],
    [words.started, time(match.started_at)],
    [words.played, time(match.played_at)],
    [
      words.host,
      match.host ?? match.players.find(({ player }) => player === match.host_player)?.name,
    ],
    [common.tierRoom, match.tier_room && roomName(match.tier_room)],
    [
      words.tournament,
      match.tournament && <TournamentLink ladder={match.ladder} id={match.tournament} />,
    ],
    [words.region, match.region],
    [words.attributes, attributes.join(", ")],
    [words.games, match.games_played],
    [words.pot, stakes && `${format.number(stakes.pot)} ${stakes.currency}`],
    [words.version, match.rules_version],
  ];
  return (
    <Card title={words.about}>
      <Figures class="facts" items={facts.filter(([, value]) => value)} />
    </Card>
  );
}

const tones: Record<string, string> = {
  disputed: "warn",
  playing: "good",
  settled: "good",
  voided: "bad",
};

export const useMatch = (ladder: string, id: string): Load<Match> =>
  useLoad(
    (signal) => api<Match>("GET", path`/v1/ladders/${ladder}/matches/${id}`, { signal }),
    [ladder, id],
  );

export function LoadedMatch(props: {
  load: Load<Match>;
  children: (match: Match) => ComponentChildren;
}) {
  const words = useWords();
  const missing = (
    <Empty title={words.missing}>
      <p>{words.check}</p>
    </Empty>
  );
  return <Loaded {...props} refusals={{ match_not_found: missing, route_not_found: missing }} />;
}

function CorrectionLinks({ match }: { match: Match }) {
  const words = useWords();
  const to = (view: string) => ({ view, ladder: match.ladder, match: match.id });
  return (
    <div class="row">
      <Link class="button" to={to("amend")}>
        {match.state === "voided" ? words.restore : words.amend}
      </Link>
      {["settled", "aborted"].includes(match.state) && (
        <Link class="button danger" to={to("void")}>
          {words.void}
        </Link>
      )}
    </div>
  );
}

export function MatchPage({ ladder }: LadderProps) {
  const words = useWords();
  const common = useCommonWords();
  const id = useQuery().get("match") ?? "";
  const load = useMatch(ladder.id, id);
  const ended = Boolean(load.data?.played_at);
  usePolling(ended ? null : load.reload);
  const tools = (
    <>
      {load.data?.players.some(({ receipt }) => receipt.length > 0) && (
        <LadderSiteLink ladder={ladder} query={{ match: id }}>
          {words.receipts}
        </LadderSiteLink>
      )}
      <Link class="button" to={{ view: "live", ladder: ladder.id }}>
        {words.back}
      </Link>
    </>
  );
  return (
    <Page title={common.match} within={ladder.name} tools={tools}>
      <LoadedMatch load={load}>
        {(match) => (
          <>
            {match.state === "disputed" ? (
              <Dispute match={match} onDecided={load.reload} />
            ) : (
              <Card
                title={common.players}
                aside={
                  <span class={`badge ${tones[match.state] ?? ""}`}>
                    {common.states[match.state]}
                  </span>
                }
              >
                <Seats match={match} ladder={ladder} />
                {ended && <CorrectionLinks match={match} />}
              </Card>
            )}
            <Facts ladder={ladder} match={match} />
            <Replay match={match} onRemoved={load.reload} />
          </>
        )}
      </LoadedMatch>
    </Page>
  );
}
