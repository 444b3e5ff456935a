import { useFormat } from "../../shared/format";
import { useLoad } from "../../shared/load";
import { amend, useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import { showJob, startJob } from "../corrections/jobs";
import { Refusal, useAction } from "../kit/action";
import { Button, Segments } from "../kit/form";
import { Card, Page, Pager } from "../kit/layout";
import { announce } from "../kit/toast";
import { client } from "../session";
import type { LadderProps } from "../workspace";
import { Bans } from "./bans";
import { CaseDetails } from "./case";
import { useFairPlayWords } from "./words";

const states = ["open", "kept_apart", "banned", "dismissed"] as const;

function ReviewList({ ladder: { id: ladder, rules } }: LadderProps) {
  const words = useFairPlayWords();
  const format = useFormat();
  const query = useQuery();
  const scanning = useAction();
  const state = states.find((each) => each === query.get("state")) ?? "open";
  const cursor = query.get("cases");
  const load = useLoad(
    (signal) =>
      client.request("GET /v1/ladders/{ladder}/cases", {
        path: { ladder },
        query: { state, limit: 10, cursor },
        signal,
      }),
    [ladder, state, cursor],
  );
  const scan = async () => {
    const job = await startJob(ladder, "/scans", {});
    if (job.state === "done") announce(words.scanned);
    else showJob(job);
    load.reload();
  };
  const scanNow = rules.collusion && (
    <Button look="small" busy={scanning.busy} onClick={() => scanning.run(scan)}>
      {words.scan}
    </Button>
  );
  return (
    <Card title={words.review} aside={scanNow}>
      {!rules.collusion && <p class="note">{words.off}</p>}
      <Refusal error={scanning.error} />
      <Segments
        label={words.show}
        value={state}
        options={states.map((each) => [each, words.states[each]])}
        onValue={(chosen) => amend({ state: chosen, cases: null })}
      />
      <Loaded load={load}>
        {({ cases, next, scanned_at, scanned_matches }) => (
          <>
            <p class="hint">
              {scanned_at === null
                ? words.neverScanned
                : words.lastScan(format.dateTime(scanned_at), scanned_matches)}
            </p>
            {cases.length === 0 && <p class="muted">{words.noCases}</p>}
            {cases.map((found) => (
              <div key={found.id} class="divided">
                <CaseDetails found={found} onDecided={load.reload} />
              </div>
            ))}
            <Pager name="cases" next={next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function FairPlay({ ladder }: LadderProps) {
  const words = useFairPlayWords();
  return (
    <Page title={words.title} within={ladder.name} lead={words.lead}>
      <ReviewList ladder={ladder} />
      <Bans ladder={ladder.id} />
    </Page>
  );
}
