import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import { banzuke, binary, newFolder, root, source } from "../support/program.js";
import { Server } from "../support/server.js";
import { commandFacts, helpTexts } from "./commands.js";
import { cppFacts } from "./cpp.js";
import { csharpFacts } from "./csharp.js";
import { errorFacts, metricFacts, routeFacts } from "./http.js";
import { ladderFacts } from "./ladders.js";
import { migrationFacts } from "./migrations.js";
import { printedFacts, printedOutputs } from "./printed.js";
import { typescriptFacts } from "./typescript.js";

/** All that this version's facts are read from. */
export async function gather() {
  const data = newFolder();
  const served = await Server.during({ data }, Date.UTC(2026, 0), async (server) => ({
    api: await server.get("/openapi.json"),
    metrics: String(await server.get("/metrics")),
    printed: printedOutputs(data, server.url),
  }));
  const headers = readFileSync(join(dirname(binary), "public_headers.txt"), "utf8");
  return {
    ...served,
    helps: helpTexts(),
    manPage: banzuke(["manual"]),
    apiManual: source("docs/api.md"),
    ladderManual: source("docs/ladders.md"),
    presets: readdirSync(join(root, "ladders")).map((file) => basename(file, ".toml")),
    headers: headers.trim().split("\n"),
    cpp: join(root, "src"),
    migrations: join(root, "src/banzuke/store/migrations"),
    typescript: join(root, "clients/typescript"),
    csharp: join(root, "clients/csharp/com.banzuke.client/Runtime"),
  };
}

/** @param {Awaited<ReturnType<typeof gather>>} from */
export function surfaceOf(from) {
  const parts = {
    routes: routeFacts(from.api),
    errors: errorFacts(from.apiManual),
    metrics: metricFacts(from.metrics),
    commands: commandFacts(from.helps, from.manPage),
    outputs: printedFacts(from.printed),
    ladders: ladderFacts(from.ladderManual, from.presets),
    migrations: migrationFacts(from.migrations),
    headers: cppFacts(from.cpp, from.headers),
    typescript: typescriptFacts(from.typescript),
    csharp: csharpFacts(from.csharp),
  };
  for (const [name, facts] of Object.entries(parts)) {
    if (facts.length === 0) throw new Error(`No facts were found about the ${name}`);
  }
  return [...new Set(Object.values(parts).flat())].sort();
}
