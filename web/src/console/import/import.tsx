// Loading a file into a ladder: first as a dry run, and then the very same bytes for good.
import { useState } from "preact/hooks";
import { asApiError, type Query } from "../../shared/api";
import { refuse, useAction } from "../kit/action";
import { Check, Field, Form, Segments, Submit, TextField } from "../kit/form";
import { Card, Page } from "../kit/layout";
import { announce } from "../kit/toast";
import { api } from "../session";
import { ladderPath, type LadderProps } from "../workspace";
import { changesAnything, Findings, type Report } from "./report";
import { Sheets } from "./sheets";
import { useImportWords } from "./words";

const mostBytes = 32 * 2 ** 20;

interface Choices {
  file?: File;
  kind: "matches" | "ratings";
  sync: boolean;
  /** By the name of the query's parameter. */
  options: Record<string, string>;
}

interface Upload {
  body: Blob;
  query: Query;
}

/** The server speaks of the command's flags, which are this form's options. */
async function send(ladder: string, { body, query }: Upload, dry_run: boolean): Promise<Report> {
  const options = { body, query: { ...query, dry_run }, timeoutMs: 600_000 };
  try {
    return await api<Report>("POST", `${ladderPath(ladder)}/import`, options);
  } catch (thrown) {
    const error = asApiError(thrown);
    const option = /^--(.*)/.exec(error.field ?? "")?.[1];
    throw option ? Object.assign(error, { field: option.replaceAll("-", "_") }) : error;
  }
}

function Outcome(props: { report: Report; confirm: () => Promise<void> }) {
  const { report, confirm } = props;
  const words = useImportWords();
  const action = useAction();
  return (
    <Card title={report.dry_run ? words.preview : words.done}>
      <Findings report={report} />
      {!changesAnything(report) && <p class="note">{words.nothing}</p>}
      {report.dry_run && changesAnything(report) && (
        <Form action={action} submit={confirm}>
          <Submit label={words.confirm} danger={report.amended + report.voided > 0} />
        </Form>
      )}
    </Card>
  );
}

function Importer({ ladder }: { ladder: string }) {
  const words = useImportWords();
  const action = useAction();
  const [choices, setChoices] = useState<Choices>({ kind: "matches", sync: false, options: {} });
  const [last, setLast] = useState<{ choices: Choices; upload: Upload; report: Report }>();
  const { file, kind, sync, options } = choices;
  const choose = (change: Partial<Choices>) => {
    setChoices({ ...choices, ...change });
    action.clear();
  };
  const offered = Object.entries(words.options).filter(
    ([name]) => kind === "matches" || !["source", "date_order", "team_separator"].includes(name),
  );

  const check = async () => {
    setLast(undefined);
    if (!file) refuse("file", words.noFile);
    if (file.size > mostBytes) refuse("file", words.tooLarge);
    // A browser refuses to read a file that was saved again after it was chosen.
    const bytes = await file.arrayBuffer().catch(() => refuse("file", words.noFile));
    const given = offered.map(([name]) => [name, options[name]?.trim()] as const);
    const query = {
      ...Object.fromEntries(given.filter(([, text]) => text)),
      sync,
      ratings: kind === "ratings",
    };
    const upload = { body: new Blob([bytes]), query };
    setLast({ choices, upload, report: await send(ladder, upload, true) });
  };
  const confirm = async () => {
    if (!last) return;
    setLast({ ...last, report: await send(ladder, last.upload, false) });
    announce(words.imported);
  };
  // Or choosing the same file again, once it is edited, would go unnoticed.
  const forget = (input: HTMLInputElement) => {
    input.value = "";
    choose({ file: undefined });
  };

  return (
    <>
      <Card title={words.load}>
        <Form action={action} submit={check}>
          <Field label={words.file} name="file" hint={words.formats}>
            {(wiring) => (
              <input
                type="file"
                onClick={(event) => forget(event.currentTarget)}
                onChange={(event) => choose({ file: event.currentTarget.files?.[0] })}
                {...wiring}
              />
            )}
          </Field>
          <Segments
            label={words.holds}
            value={kind}
            options={[
              ["matches", words.matches],
              ["ratings", words.ratings],
            ]}
            onValue={(value) => choose({ kind: value })}
          />
          <Check checked={sync} onValue={(checked) => choose({ sync: checked })}>
            {words.sync[kind]}
          </Check>
          <details>
            <summary>{words.more}</summary>
            <div class="fields">
              {offered.map(([name, [label = "", hint]]) => (
                <TextField
                  key={name}
                  {...{ label, name, hint }}
                  value={options[name] ?? ""}
                  onValue={(text) => choose({ options: { ...options, [name]: text } })}
                />
              ))}
            </div>
          </details>
          <Submit label={words.check} />
        </Form>
      </Card>
      {last?.choices === choices && <Outcome report={last.report} confirm={confirm} />}
    </>
  );
}

export function Import({ ladder }: LadderProps) {
  return (
    <Page title={useImportWords().title} within={ladder.name}>
      <Importer key={ladder.id} ladder={ladder.id} />
      <Sheets ladder={ladder.id} />
    </Page>
  );
}
