import { readdirSync } from "node:fs";
import { join } from "node:path";

import { captures, root, source } from "./program.js";
import { jsonValues } from "./release.js";

/**
 * An export's rows, by table.
 * @param {string} exported
 */
export function tablesOf(exported) {
  /** @type {Record<string, Record<string, any>[]>} */
  const tables = {};
  let heading = { table: "", columns: [""] };
  for (const line of jsonValues(exported)) {
    if (Array.isArray(line)) {
      const cells = heading.columns.map((column, at) => [column, line[at]]);
      tables[heading.table]?.push(Object.fromEntries(cells));
    } else if (line.table) {
      heading = line;
      tables[line.table] = [];
    }
  }
  return tables;
}

/**
 * An export that was edited restores only so.
 * @param {string} exported
 */
export const withoutDigest = (exported) => exported.replace(/,"sha256":"\w+"/, "");

/** The members that today's code reads, for each kind of object in a record. */
export function recordForms() {
  const service = "src/banzuke/service";
  return readdirSync(join(root, service), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("record_fields.hpp"))
    .flatMap((file) => source(join(service, file)).split("void fields(").slice(1))
    .map((form) => captures(form, /\bio(?:\.\w+)?\("(\w+)"/g));
}

/**
 * A stored member that nothing reads is lost in silence, and not every one shows in a reply.
 * @param {string} exported
 * @param {string[][]} forms
 */
export function unreadMembers(exported, forms = recordForms()) {
  const faults = new Set();
  /** @type {(value: unknown, path: string) => void} */
  const visit = (value, path) => {
    if (Array.isArray(value)) return value.forEach((item) => visit(item, path));
    if (typeof value !== "object" || value === null) return;
    const [fewest = []] = forms
      .map((form) => Object.keys(value).filter((name) => !form.includes(name)))
      .sort((a, b) => a.length - b.length);
    for (const name of fewest) faults.add(`${path}.${name} is stored, and no longer read`);
    for (const [name, member] of Object.entries(value)) visit(member, `${path}.${name}`);
  };
  for (const { kind, body } of tablesOf(exported).records ?? []) {
    const record = JSON.parse(body);
    // Every record has these two, which the codec reads itself.
    delete record.kind;
    delete record.serial;
    visit(record, kind);
  }
  return [...faults];
}
