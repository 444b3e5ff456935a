// Installs the packed package elsewhere, and runs the code of the quick start on it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { receive } from "./support/receiver.js";
import { placed, scene, type World } from "./support/world.js";

const manual = readFileSync("../../docs/client-typescript.md", "utf8");
const project = mkdtempSync(join(tmpdir(), "banzuke-game-"));
const blocks = [...manual.matchAll(/```js\n(\/\/ (\S+)\n.*?)```(?:\s+```text\n(.*?)```)?/gs)];

async function run(program: string, args: string[], cwd: string, more = {}): Promise<string> {
  // Those of `npm test` would point the inner npm at this package.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("npm_"));
  const env = { ...Object.fromEntries(inherited), ...more };
  const ran = promisify(execFile)(program, args, { cwd, env, timeout: 120_000 });
  const { stdout } = await ran.catch((error: unknown) =>
    assert.fail(`${String(error)}\n${(error as { stdout: string }).stdout}`),
  );
  return stdout;
}

async function pack(...args: string[]): Promise<string> {
  const printed = await run("npm", ["pack", "--pack-destination", project, ...args], ".");
  return `file:${join(project, printed.trim().split("\n").pop() ?? "")}`;
}

async function bundle(contents: string, resolveDir: string): Promise<string> {
  const settings = { bundle: true, minify: true, format: "esm", write: false } as const;
  return (await build({ ...settings, stdin: { contents, resolveDir } })).outputFiles[0]?.text ?? "";
}

/** Spares the wait of `standard` for a larger table. */
async function seatAtOnce({ admin }: World): Promise<void> {
  const path = { ladder: "standard" };
  const rules = await admin.request("GET /v1/ladders/{ladder}/rules", { path });
  const body = rules.replace('short_handed_after = "10s"', 'short_handed_after = "0s"');
  assert.notEqual(body, rules, "The quick start names this wait");
  await admin.request("PUT /v1/ladders/{ladder}/rules", { path, body });
}

before(async () => {
  const [client, ws] = await Promise.all([pack(), pack("--ignore-scripts", "./node_modules/ws")]);
  // With ws at hand, no registry is needed. npm 9 takes no file as an override.
  const manifest = { dependencies: { "banzuke-client": client, ws } };
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  await run("npm", ["install", "--offline", "--no-audit", "--no-update-notifier"], project);
  assert.match(await run("npm", ["explain", "ws"], project), /from banzuke-client@/);
  assert.equal(blocks.length, manual.split("```js").length - 1, "Each example names its file");
  for (const [, code = "", name = ""] of blocks) writeFileSync(join(project, name), code);
});
after(() => rmSync(project, { recursive: true }));

test("the quick start passes strict tsc, on the installed types", async () => {
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    target: "es2022",
    module: "nodenext",
    skipDefaultLibCheck: true,
    types: [],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(
    join(project, "env.d.ts"),
    "declare const process: { env: Record<string, string> }",
  );
  await run(process.execPath, [resolve("node_modules/typescript/bin/tsc")], project);
});

for (const [, , name = "", output] of blocks.filter((block) => block[3])) {
  scene(`${name} prints what the quick start shows`, async (world) => {
    await seatAtOnce(world);
    const env = { ...world.server.secrets, BANZUKE_URL: world.server.url };
    assert.equal(await run(process.execPath, [name], project, env), output);
  });
}

scene("the member site's route takes the server's posts, and no others", async (world) => {
  const { posts, secret } = await receive(world);
  process.env.BANZUKE_WEBHOOK_SECRET = secret;
  const { grades, POST } = (await import(pathToFileURL(join(project, "route.mjs")).href)) as {
    grades: Map<string, string>;
    POST: (request: Request) => Promise<Response>;
  };
  await world.admin.request("PUT /v1/ladders/{ladder}/players/{player}", {
    path: { ladder: "duel", player: "ann" },
    body: { rating: 1250, matches: 40 },
  });
  const post = await posts.next();
  const headers = post.headers as Record<string, string>;
  const status = async (body: string) =>
    (await POST(new Request(world.proxy.url, { method: "POST", headers, body }))).status;
  assert.equal(await status(post.body.toString().replace("gold", "master")), 401);
  assert.equal(grades.size, 0);
  assert.equal(await status(post.body.toString()), 204);
  assert.deepEqual([...grades], [["ann", "gold"]]);
});

test("a browser's bundle of the source needs no package, and is small", async () => {
  const { metafile, outputFiles } = await build({
    entryPoints: ["src/index.ts"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  assert(Object.keys(metafile.inputs).every((file) => file.startsWith("src/")));
  assert(gzipSync(outputFiles[0]?.text ?? "").length < 8000);
});

scene(
  "the quick start's page queues, outlasts a restart and shows its result in Chromium",
  async (world) => {
    await seatAtOnce(world);
    const code = readFileSync(join(project, "page.mjs"), "utf8");
    const script = await bundle(code.replace("http://127.0.0.1:7480", world.server.url), project);
    const lifetimes = [-3600];
    const site = createServer(({ url }, reply) => {
      if (url === "/token") return reply.end(world.server.token("ann", lifetimes.shift()));
      if (url === "/page.js") return reply.setHeader("Content-Type", "text/javascript").end(script);
      return reply
        .setHeader("Content-Type", "text/html")
        .end('<!doctype html><script type="module" src="/page.js"></script>');
    });
    await once(site.listen(0, "127.0.0.1").unref(), "listening");
    const folders = process.env.PATH?.split(delimiter) ?? [];
    const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
    const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
    assert(executablePath, "Install Chromium, or set CHROMIUM to its path");
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    try {
      const page = await browser.newPage();
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
      await page.getByText("Looking for an opponent").waitFor();
      await world.server.stop();
      await page.getByText("Cannot reach Banzuke").waitFor();
      await world.server.start();
      const bob = world.direct("bob");
      const events = bob.follow(world.watched);
      await bob.joinQueue("standard");
      const { id } = await events.until(({ match }) => match);
      await page.getByText("Playing").waitFor();
      const match = await world.admin.reportResult("standard", {
        id,
        players: placed("ann", "bob"),
      });
      const rating = match.players.find(({ player }) => player === "ann")?.after ?? NaN;
      await page.getByText(`Your rating is ${rating}`).waitFor();
      assert.deepEqual(errors, []);
    } finally {
      await browser.close();
      site.close();
    }
  },
  ["--cors-origin", "*"],
);
