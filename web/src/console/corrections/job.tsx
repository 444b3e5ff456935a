// A job, followed to its end.
import type { ComponentChildren } from "preact";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { Link, useQuery } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import { Card, Figures, Page } from "../kit/layout";
import { MatchLink, PlayerLink } from "../kit/links";
import { useCommonWords } from "../kit/words";
import { type LadderProps, useWorkspace } from "../workspace";
import { Failure, Findings, Running } from "./findings";
import { type Job, useJob } from "./jobs";
import { useCorrectionWords } from "./words";

const useWords = translations({
  en: {
    outcome: "Outcome",
    about: "Details",
    states: { running: "Under way", done: "Done", failed: "Failed" },
    nothing: "Nothing needed changing. It may have been done already.",
    dryRun: "This is a preview: nothing was changed.",
    added: "Matches added",
    skipped: "Left out",
    refused: "This ladder's rules refuse some of the history, such as:",
    compare: "Compare the boards",
    read: "Matches read",
    toCases: "See the review list",
    toSeasons: "See the seasons",
    toTournaments: "See the tournaments",
    since: "Played since",
    from: "Copied from",
    missing: "There is no such job",
    expired:
      "The details of a job are kept for a limited time. The audit log still says what was asked.",
  },
  ja: {
    outcome: "実行結果",
    about: "詳細",
    states: { running: "実行中", done: "完了", failed: "失敗" },
    nothing: "変更の必要はありませんでした。すでに実行済みの可能性があります。",
    dryRun: "プレビューのため、変更はされていません。",
    added: "追加した試合",
    skipped: "除外した件数",
    refused: "このラダーのルールに合わない記録がありました。例：",
    compare: "ランキングを比較",
    read: "調べた試合",
    toCases: "要確認リストを見る",
    toSeasons: "シーズンの一覧を見る",
    toTournaments: "大会の一覧を見る",
    since: "対象の開始日時",
    from: "コピー元",
    missing: "この処理は見つかりません",
    expired: "処理の詳細は一定期間だけ保存されます。操作の内容は監査ログで確認できます。",
  },
});

function Added({ job }: { job: Job }) {
  const words = useWords();
  const format = useFormat();
  return (
    <>
      <Figures
        items={[
          [words.added, format.number(job.matches)],
          [words.skipped, format.number(job.skipped)],
        ]}
      />
      {job.refusals.length > 0 && (
        <p class="note warn">
          {words.refused}
          <span class="detail" lang="en">
            {job.refusals.join("\n")}
          </span>
        </p>
      )}
      {job.state === "done" && job.from !== null && (
        <div class="row">
          <Link
            class="button primary"
            to={{ view: "compare", ladder: job.ladder, beside: job.from }}
          >
            {words.compare}
          </Link>
        </div>
      )}
    </>
  );
}

/** The view that shows what a job did, where it is not the job's own. */
const homes: Partial<Record<Job["action"], "fair-play" | "seasons" | "tournaments">> = {
  scan: "fair-play",
  prizes: "seasons",
  round: "tournaments",
  refunds: "tournaments",
};

function Elsewhere({ job: { action, ladder, matches } }: { job: Job }) {
  const words = useWords();
  const format = useFormat();
  const scan = action === "scan";
  return (
    <>
      {scan && <Figures items={[[words.read, format.number(matches)]]} />}
      <div class="row">
        <Link class="button primary" to={{ view: homes[action], ladder }}>
          {scan ? words.toCases : action === "prizes" ? words.toSeasons : words.toTournaments}
        </Link>
      </div>
    </>
  );
}

const tones = { running: "warn", done: "good", failed: "bad" };

function Outcome({ ladder, job }: LadderProps & { job: Job }) {
  const words = useWords();
  const { state } = job;
  const corrected =
    job.matches > 0 ? <Findings ladder={ladder} job={job} /> : <p>{words.nothing}</p>;
  return (
    <Card
      title={words.outcome}
      aside={
        <span class={`badge ${tones[state]}`} role="status">
          {words.states[state]}
        </span>
      }
    >
      {job.dry_run && <p class="note">{words.dryRun}</p>}
      {state === "running" && <Running />}
      {state === "failed" && <Failure job={job} />}
      {["copy", "import"].includes(job.action) ? (
        <Added job={job} />
      ) : (
        state === "done" && (job.action in homes ? <Elsewhere job={job} /> : corrected)
      )}
    </Card>
  );
}

function Facts({ job }: { job: Job }) {
  const words = useWords();
  const common = useCommonWords();
  const { who } = useCorrectionWords();
  const format = useFormat();
  const { ladders } = useWorkspace();
  const { ladder, match, player, since, from } = job;
  const facts: [string, ComponentChildren][] = [
    [common.match, match && <MatchLink ladder={ladder} id={match} />],
    [common.player, player && <PlayerLink ladder={ladder} player={player} />],
    [words.since, since && format.dateTime(since)],
    [words.from, ladders.find(({ id }) => id === from)?.name ?? from],
    [common.reason, job.reason && <bdi>{job.reason}</bdi>],
    [who, job.actor],
    [common.when, format.dateTime(job.created_at)],
  ];
  return (
    <Card title={words.about}>
      <Figures class="facts" items={facts.filter(([, value]) => value)} />
    </Card>
  );
}

export function JobPage({ ladder }: LadderProps) {
  const words = useWords();
  const common = useCommonWords();
  const { title, actions } = useCorrectionWords();
  const load = useJob(ladder.id, useQuery().get("job") ?? "");
  const missing = (
    <Empty title={words.missing}>
      <p>{words.expired}</p>
    </Empty>
  );
  return (
    <Page title={load.data ? actions[load.data.action] : title} within={ladder.name}>
      {load.data && load.error && <p class="note warn">{common.stale}</p>}
      <Loaded load={load} refusals={{ job_not_found: missing }}>
        {(job) => (
          <>
            <Outcome ladder={ladder} job={job} />
            <Facts job={job} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
