// What an import did, or would do.
import type { Reply } from "banzuke-client";
import { useFormat } from "../../shared/format";
import { Figures, Table } from "../kit/layout";
import { useImportWords } from "./words";

export type Report = Reply<"POST /v1/ladders/{ladder}/import">;

const listed = ["added", "amended", "voided", "missing", "kept"] as const;

export const changesAnything = ({ added, amended, voided, named }: Report): boolean =>
  added + amended + voided + named > 0;

function Changes({ report }: { report: Report }) {
  const words = useImportWords();
  const all = listed.reduce((sum, fate) => sum + report[fate], 0);
  return (
    <>
      <Table label={words.changes} columns={words.columns}>
        {report.changes.map(({ fate, id, line, was, now }) => (
          <tr key={id}>
            <td>{words.fates[fate]}</td>
            <td>
              <code>{id}</code>
            </td>
            <td>{line}</td>
            <td>
              <bdi>{was}</bdi>
            </td>
            <td>
              <bdi>{now}</bdi>
            </td>
          </tr>
        ))}
      </Table>
      {all > report.changes.length && <p class="hint">{words.some}</p>}
    </>
  );
}

function Moves({ report }: { report: Report }) {
  const words = useImportWords();
  const format = useFormat();
  const { player, before, after } = words.moveColumns;
  const title = words.moves(format.number(report.moved));
  const rating = (value: number | null) => (value === null ? "–" : format.number(value));
  return (
    <>
      <h3>{title}</h3>
      <Table label={title} columns={[player, { figure: before }, { figure: after }]}>
        {report.moves.map((move) => (
          <tr key={move.player}>
            <td>
              <bdi>{move.player}</bdi>
            </td>
            <td class="number">{rating(move.before)}</td>
            <td class="number">{rating(move.after)}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

export function Findings({ report }: { report: Report }) {
  const words = useImportWords();
  const format = useFormat();
  const figures = [...listed, "unchanged" as const]
    .filter((fate) => fate === "added" || report[fate] > 0)
    .map((fate): [string, string] => [words.fates[fate], format.number(report[fate])]);
  if (report.named > 0) figures.push([words.named, format.number(report.named)]);
  if (report.source !== null) figures.push([words.options.source[0] ?? "", report.source]);
  return (
    <>
      <p class="muted">
        {words.takenAs} <span lang="en">{report.description}</span>
      </p>
      <Figures items={figures} />
      {report.warnings.map((warning) => (
        <p key={warning} class="note warn" lang="en">
          {warning}
        </p>
      ))}
      {report.missing > 0 && <p class="note warn">{words.missing}</p>}
      {report.kept > 0 && <p class="note">{words.kept}</p>}
      {report.changes.length > 0 && <Changes report={report} />}
      {report.moved > 0 && <Moves report={report} />}
    </>
  );
}
