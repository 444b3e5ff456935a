// The members and columns of the commands' output. `record/runs.js` keeps values too, but only
// where a later version must give the same ones, and where no database is needed.
import { spawnSync } from "node:child_process";

import { banzuke, binary, environment, newFolder, source } from "../support/program.js";
import { withoutDigest } from "../support/stored.js";

/** @typedef {{command: string, json: unknown, csv: string}} Printed */

/** A league that goes by the book, but that its best player keeps losing to its worst. */
function thrownMatches() {
  const rows = ["winner,loser"];
  for (let turn = 0; turn < 30; turn++) {
    for (let player = 0; player < 40; player++) {
      const pair = [player, (player + 1 + turn) % 40].sort((a, b) => a - b);
      rows.push(pair.map((each) => `p${each}`).join());
    }
    rows.push("p39,p0");
  }
  return rows.join("\n");
}

/**
 * A folder whose database has one standing that its journal does not bear out.
 * @param {string} data
 */
function withWrongStanding(data) {
  const exported = banzuke(["export", "--data", data]);
  const edited = exported.replace(/("table":"standings".*\n\[(?:\d+,){3})\d+/, "$17777");
  const folder = newFolder();
  banzuke(["restore", "-", "--data", folder], withoutDigest(edited));
  return folder;
}

/**
 * Runs each command so that its lists have something in them.
 * @param {string} data The folder of a new server.
 * @param {string} url
 * @returns {Printed[]}
 */
export function printedOutputs(data, url) {
  /** @type {(command: string, args: string, input?: string, status?: number) => Printed} */
  const run = (command, args, input = "", status = 0) => {
    const [json = "", csv = ""] = ["json", "csv"].map((format) => {
      const line = `${command} ${args} --format ${format}`;
      const ran = spawnSync(binary, line.split(" "), {
        input,
        cwd: newFolder(),
        env: environment,
        encoding: "utf8",
      });
      if (ran.status !== status) throw new Error(`${line} ended with ${ran.status}: ${ran.stderr}`);
      return ran.stdout;
    });
    return { command, json: JSON.parse(json), csv };
  };
  const server = `--data ${data} --url ${url}`;
  const duels = source("examples/duels.csv");
  const rules = (/** @type {number} */ start) => `[skill]\nmodel = "elo"\nstart = ${start}\n`;

  const planned = run("import --dry-run", `- --into duel ${server}`, duels);
  banzuke(`import - --into duel ${server}`.split(" "), duels);
  for (const start of [1100, 1200]) banzuke(`apply - --as club ${server}`.split(" "), rules(start));
  return [
    planned,
    run("apply --dry-run", `- --as club ${server}`, rules(1300)),
    run("rules", `club ${server}`),
    run("rules --compare", `1 club ${server}`),
    run("verify", `--data ${withWrongStanding(data)}`, "", 1),
    run("check", "-", "no_such_key = 1", 1),
    run("collusion", "- --ladder duel", thrownMatches()),
    run("tune", "- --model elo --out tuned.toml", duels),
    run("simulate", "--ladder duel --players 20 --days 2 --runs 2"),
  ];
}

/**
 * @param {unknown} value
 * @param {string} path
 * @returns {string[]}
 */
function membersOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => membersOf(item, `${path}[]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, member]) => {
    const inner = path ? `${path}.${name}` : name;
    return [inner, ...membersOf(member, inner)];
  });
}

/** A simulation's measures are not promised. */
const measure = /^output of simulate: has the member ladders\[\]\.\w+[.[]/;

/** @param {Printed[]} outputs */
export function printedFacts(outputs) {
  return outputs.flatMap(({ command, json, csv }) =>
    [
      ...membersOf(json, "").map((member) => `has the member ${member}`),
      ...(/[^\r\n]*/.exec(csv)?.[0] ?? "")
        .split(",")
        .map((heading, at) => `has as column ${at + 1} ${heading}`),
    ]
      .map((said) => `output of ${command}: ${said}`)
      .filter((fact) => !measure.test(fact)),
  );
}
