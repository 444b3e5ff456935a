// Where a correction begins, and those that have not ended.
import { useState } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { Link, navigate, useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import { refuse, useAction } from "../kit/action";
import { Form, Submit, TextField } from "../kit/form";
import { Card, Page, PagedTable } from "../kit/layout";
import { usePolling } from "../kit/time";
import { useCommonWords } from "../kit/words";
import { PlayerField } from "../result/player-field";
import { client, orNone } from "../session";
import type { LadderProps } from "../workspace";
import { useCorrectionWords } from "./words";

const useWords = translations({
  en: {
    lead: "Void or amend what was recorded wrongly. Standings and wallets become what they would have been, and you see who moves before you confirm.",
    byId: "Find a match by its id",
    id: "Match id",
    idHint: "It is on the match's page of the public site.",
    openMatch: "Open the match",
    noMatch: "This ladder has no match with this id.",
    byPlayer: "Start from a player",
    noPlayer: "Choose a player who has played on this ladder.",
    openPlayer: "See their matches",
    jobs: "Under way",
    what: "What",
    idle: "Nothing is under way. A correction that takes a while is listed here until it ends.",
  },
  ja: {
    lead: "誤った記録を無効にするか、修正します。成績とウォレットは本来の値に戻り、変動は確定前に確認できます。",
    byId: "ID で試合を探す",
    id: "試合の ID",
    idHint: "公開サイトの試合のページに表示されています。",
    openMatch: "試合を開く",
    noMatch: "このラダーに、この ID の試合はありません。",
    byPlayer: "プレイヤーから探す",
    noPlayer: "このラダーで対戦したプレイヤーを選んでください。",
    openPlayer: "試合の一覧を見る",
    jobs: "実行中の処理",
    what: "内容",
    idle: "実行中の処理はありません。時間のかかる訂正は、終わるまでここに表示されます。",
  },
});

function ById({ ladder }: { ladder: string }) {
  const words = useWords();
  const common = useCommonWords();
  const action = useAction();
  const [typed, setTyped] = useState("");
  const find = async () => {
    const id = typed.trim() || refuse("id", common.required);
    if (!(await client.match({ ladder, id }).catch(orNone))) refuse("id", words.noMatch);
    navigate({ view: "match", ladder, match: id });
  };
  return (
    <Card title={words.byId}>
      <Form action={action} submit={find}>
        <TextField
          label={words.id}
          name="id"
          hint={words.idHint}
          value={typed}
          onValue={setTyped}
        />
        <Submit label={words.openMatch} />
      </Form>
    </Card>
  );
}

function ByPlayer({ ladder }: { ladder: string }) {
  const words = useWords();
  const common = useCommonWords();
  const action = useAction();
  const [typed, setTyped] = useState("");
  const find = async () => {
    const player = typed.trim() || refuse("player", common.required);
    const found = await client.playerMatches(ladder, player, { limit: 1 }).catch(orNone);
    if (!found?.matches.length) refuse("player", words.noPlayer);
    navigate({ view: "player", ladder, player });
  };
  return (
    <Card title={words.byPlayer}>
      <Form action={action} submit={find}>
        <PlayerField
          ladder={ladder}
          label={common.player}
          name="player"
          known
          value={typed}
          onValue={setTyped}
        />
        <Submit label={words.openPlayer} />
      </Form>
    </Card>
  );
}

function UnderWay({ ladder }: { ladder: string }) {
  const words = useWords();
  const common = useCommonWords();
  const { actions, who, dryRun } = useCorrectionWords();
  const format = useFormat();
  const cursor = useQuery().get("cursor");
  const load = useLoad(
    (signal) =>
      client.request("GET /v1/ladders/{ladder}/jobs", {
        path: { ladder },
        query: { cursor },
        signal,
      }),
    [ladder, cursor],
  );
  usePolling(load.reload);
  return (
    <Card title={words.jobs}>
      <Loaded load={load}>
        {({ jobs, next }) => (
          <PagedTable
            label={words.jobs}
            columns={[words.what, who, common.when]}
            class="folding"
            empty={words.idle}
            name="cursor"
            next={next}
          >
            {jobs.map((job) => (
              <tr key={job.id}>
                <td class="whole">
                  <Link to={{ view: "job", ladder, job: job.id }}>{actions[job.action]}</Link>{" "}
                  {job.dry_run && <span class="badge">{dryRun}</span>}
                  <bdi class="hint detail">{job.reason}</bdi>
                </td>
                <td>
                  <bdi>{job.actor}</bdi>
                </td>
                <td class="muted">{format.dateTime(job.created_at)}</td>
              </tr>
            ))}
          </PagedTable>
        )}
      </Loaded>
    </Card>
  );
}

export function Corrections({ ladder }: LadderProps) {
  const words = useWords();
  return (
    <Page title={useCorrectionWords().title} within={ladder.name} lead={words.lead}>
      <div class="columns">
        <ById ladder={ladder.id} />
        <ByPlayer ladder={ladder.id} />
      </div>
      <UnderWay ladder={ladder.id} />
    </Page>
  );
}
