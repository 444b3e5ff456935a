import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Listener } from "banzuke-web/tests/support/server";
import type { Config } from "../web/ranked";
import { example, freePort, program } from "./stage";

const script = join(example, "start.sh");
const data = mkdtempSync(join(tmpdir(), "daifugo-"));
after(() => rmSync(data, { recursive: true }));

/** A free port whose next is free too. */
async function freePorts(): Promise<number> {
  let port: number | null;
  do port = await freePort();
  while (port === null || !(await freePort(port + 1)));
  return port;
}

void test("one command starts both programs, and stops both", async () => {
  const port = await freePorts();
  const options = ["--port", String(port), "--data", data];
  const started = new Listener(script, options);
  try {
    const url = await started.logged(/Play Daifugo at (\S+)\n/);
    const page = await fetch(url);
    assert.match(await page.text(), /<title>Daifugo/);
    assert.match(page.headers.get("content-security-policy") ?? "", /^default-src 'none'/);

    const post = async (path: string, body: object) => {
      const reply = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
      return (await reply.json()) as { token: string; detail?: string };
    };
    const refusal = await post("/members/sign-in", { name: "bot:v1:1", password: "sesame" });
    assert.equal(refusal.detail, "name: is reserved");
    const session = await post("/members/sign-in", { name: "ann", password: "sesame" });
    const { token } = await post("/members/token", { session: session.token });
    for (const wrong of [token, `${session.token.slice(0, -8)}AAAAAAAA`, "..", ""]) {
      assert.match((await post("/members/token", { session: wrong })).detail ?? "", /^token: /);
    }
    const { banzuke, ladder } = (await (await fetch(`${url}/config.json`)).json()) as Config;
    assert.equal(ladder, "daifugo-plus");
    const queue = (bearer: string) =>
      fetch(`${banzuke}/v1/ladders/daifugo-plus/tickets`, {
        method: "POST",
        headers: { Authorization: `Bearer ${bearer}`, Origin: url },
      });
    assert.equal((await queue(session.token)).status, 401);
    const ticket = await queue(token);
    assert.equal(ticket.status, 201);
    assert.equal(ticket.headers.get("access-control-allow-origin"), url);

    const second = spawnSync(script, options, { encoding: "utf8" });
    assert.equal(second.status, 1);
    assert.match(second.stderr, /cannot listen on .*: Address already in use/);
  } finally {
    await started.stop();
  }
  assert.deepEqual([await freePort(port), await freePort(port + 1)], [port, port + 1]);
});

/** Stands for a program: notes the id of each run, and fails the second run. */
function noting(variable: string) {
  const path = join(data, variable);
  const lines = [
    "#!/bin/sh",
    'echo $$ >>"$0.ids"',
    '[ "$(wc -l <"$0.ids")" -ne 2 ] || { echo "the disk is full"; exit 1; }',
    `exec "${program(variable)}" "$@"`,
  ];
  writeFileSync(path, lines.join("\n"), { mode: 0o755 });
  return { path, ids: () => readFileSync(`${path}.ids`, "utf8").trim().split("\n").map(Number) };
}

void test("Banzuke is started again, and is stopped when the host ends", async () => {
  const port = await freePorts();
  const [banzuke, host] = [noting("BANZUKE_BINARY"), noting("DAIFUGO_HOST")];
  const started = new Listener(script, ["--port", String(port), "--data", data], {
    BANZUKE_BINARY: banzuke.path,
    DAIFUGO_HOST: host.path,
  });
  try {
    const url = await started.logged(/Play Daifugo at (\S+)\n/);
    for (const id of banzuke.ids()) process.kill(id, "SIGKILL");
    await started.logged(/the disk is full/);
    assert.equal((await fetch(url)).status, 200);
    await started.logged(/the disk is full.*listening on/s);
    assert.equal((await fetch(`http://127.0.0.1:${port + 1}/v1/ladders/daifugo-plus`)).status, 200);
    assert.deepEqual([banzuke.ids().length, host.ids().length], [3, 1]);

    for (const id of host.ids()) process.kill(id, "SIGKILL");
    await started.logged(/the host has ended/);
    await assert.rejects(started.logged(/no such line/), /It ended/);
  } finally {
    await started.stop();
  }
  assert.equal(await freePort(port + 1), port + 1);
});

void test("a wrong option is named", () => {
  for (const options of [["--bots", "v3"], ["--port", "x"], ["--turn-ms", "-1"], ["--fast"]]) {
    const { status, stderr } = spawnSync(script, ["--data", data, ...options], {
      encoding: "utf8",
    });
    assert.notEqual(status, 0);
    assert(stderr.startsWith(`daifugo: ${options[0] ?? ""}`), stderr);
  }
});
