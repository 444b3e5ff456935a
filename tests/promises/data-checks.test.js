// The check of the data itself, on edited copies: each loss is named, and additions pass.
import assert from "node:assert/strict";
import { test } from "node:test";

import { gaps } from "./record/coverage.js";
import { hasKey } from "./record/ladders.js";
import { differences, sheetDifferences } from "./support/contained.js";
import { source } from "./support/program.js";
import { Release } from "./support/release.js";
import { recordForms, unreadMembers, withoutDigest } from "./support/stored.js";

const release = new Release("1.0.0");

/** @type {(from: string | RegExp, to: string) => import("./support/server.js").Place} */
function restoreEdited(from, to) {
  const exported = release.exported.replace(from, to);
  assert.notEqual(exported, release.exported);
  return release.restore({ exported: withoutDigest(exported) });
}

test("a name that a migration lost is found", () =>
  assert.rejects(
    release.check(restoreEdited('"Old Hand"', "null")),
    /name was "Old Hand", and is "vet"/,
  ));

test("so is a room's passphrase, which no read shows", () =>
  assert.rejects(
    release.check(restoreEdited(/(passphrase_hash\\":\\")\w/g, "$1x")),
    /rooms\/locked\/join: was 200, and is 403/,
  ));

test("so is a stored member that the code has renamed", () => {
  const forms = recordForms().map((form) => form.filter((name) => name !== "denials"));
  assert.deepEqual(unreadMembers(release.exported, forms), [
    "match.denials is stored, and no longer read",
  ]);
});

test("a reply may gain members and change its wording, and no more", () => {
  const recorded = { code: "invalid", detail: "old", rows: [{ mu: 25.5, wins: 3 }] };
  const after = (/** @type {object} */ change) => differences(recorded, { ...recorded, ...change });
  assert.deepEqual(after({ detail: "new", rows: [{ mu: 25.5 + 1e-12, wins: 3, more: 1 }] }), []);
  assert.deepEqual(after({ detail: undefined }), ['detail was "old", and is gone']);
  assert.deepEqual(after({ code: "bad" }), ['code was "invalid", and is "bad"']);
  assert.deepEqual(after({ rows: [] }), ["rows had 1 items, and has 0"]);
  assert.deepEqual(after({ rows: [{ mu: 25.5001, wins: "3" }] }), [
    "rows[0].mu was 25.5, and is 25.5001",
    'rows[0].wins was 3, and is "3"',
  ]);
});

test("CSV may gain columns at the end alone", () => {
  assert.deepEqual(sheetDifferences("a,b\n1,2\n", "a,b,c\n1,2,3\n"), []);
  assert.deepEqual(sheetDifferences("a,b\n1,2\n", "a,b\n1,20\n"), [
    'rows[1] was "1,2", and is "1,20"',
  ]);
  assert.equal(sheetDifferences("a,b\n1,2\n", "c,a,b\n3,1,2\n").length, 2);
});

test("a recording is refused for each thing that it lacks", () => {
  const api = JSON.parse(source("docs/openapi.json"));
  const exported = release.exported.replace(
    /^(\["lineage",|.*,"(erasure|seat\.released)",).*\n/gm,
    "",
  );
  const reads = release.recording.reads.filter(({ path }) => path !== "/v1/site");
  const found = gaps(exported, reads, api);
  for (const gap of [
    "record lineage",
    "record release",
    "journal entry erasure",
    "event seat.released",
    "read /v1/site",
  ]) {
    assert.ok(found.includes(`The recording has no ${gap}`), gap);
  }
  assert.ok(!found.includes("The recording has no record ticket"));
});

test("a ladder has a key only if it sets it", () => {
  const ladder = { queue: { bots: [{ after: "1s" }] }, titles: { best: { name: "Best" } } };
  const keys = [
    "queue.bots[].after",
    "queue.bots[].up_to",
    "titles.*.name",
    "titles.*.names",
    "name",
  ];
  assert.deepEqual(
    keys.filter((key) => hasKey(ladder, key)),
    ["queue.bots[].after", "titles.*.name"],
  );
});
