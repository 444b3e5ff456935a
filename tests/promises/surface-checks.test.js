// The check of the surface itself, on edited copies: each break is named, and additions pass.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { newFolder } from "./support/program.js";
import { commandFacts } from "./surface/commands.js";
import { cppFacts } from "./surface/cpp.js";
import { csharpFacts } from "./surface/csharp.js";
import { brokenPromises } from "./surface/facts.js";
import { errorFacts, metricFacts, routeFacts } from "./surface/http.js";
import { ladderFacts } from "./surface/ladders.js";
import { migrationFacts } from "./surface/migrations.js";
import { printedFacts } from "./surface/printed.js";
import { gather } from "./surface/today.js";
import { typescriptFacts } from "./surface/typescript.js";

const from = await gather();

/**
 * @template Edit
 * @param {string} part
 * @param {(edit?: Edit) => string[]} factsAfter
 * @param {[string, Edit, RegExp?][]} cases Each with the fault that it must give, or none.
 */
function tryEdits(part, factsAfter, cases) {
  const released = factsAfter();
  for (const [name, edit, fault] of cases) {
    test(`${part}: ${name} ${fault ? "fails" : "passes"}`, () => {
      const today = factsAfter(edit);
      const faults = brokenPromises(released, today);
      assert.notDeepEqual(today, released, "The edit changed no fact");
      if (fault) assert.match(faults.join("\n"), fault);
      else assert.deepEqual(faults, []);
    });
  }
}

/** @typedef {[string | RegExp, string]} Swap */

/** @type {(text: string, swap?: Swap) => string} */
const swapped = (text, swap) => (swap ? text.replace(swap[0], swap[1]) : text);

/**
 * A new folder with these files, each edited where it matches.
 * @param {Record<string, string>} files
 * @param {Swap} [swap]
 */
function folderOf(files, swap) {
  const folder = newFolder();
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(folder, name), swapped(text, swap));
  return folder;
}

const [results, search] = ["/v1/ladders/{ladder}/results", "/v1/ladders/{ladder}/players"];
const text = { type: "string" };
tryEdits(
  "routes",
  (/** @type {((parts: any) => unknown) | undefined} */ edit) => {
    const api = structuredClone(from.api);
    edit?.({ paths: api.paths, ...api.components.schemas, limit: api.components.parameters.limit });
    return routeFacts(api);
  },
  [
    ["a route removed", ({ paths }) => delete paths[results], /route POST L\/results: is/],
    ["a method removed", ({ paths }) => delete paths["/v1/site"].put, /route PUT \/v1\/site/],
    [
      "a role changed",
      ({ paths }) => (paths[results].post["x-role"] = "admin"),
      /results: .* for host/,
    ],
    ["a status removed", ({ paths }) => delete paths[results].post.responses[201], /results 201/],
    ["a parameter removed", ({ paths }) => (paths[search].get.parameters = []), /query search/],
    ["a parameter required", ({ limit }) => (limit.required = true), /New demand: .*needs limit/],
    ["a default changed", ({ limit }) => (limit.schema.default = 7), /limit: defaults to 50/],
    ["a limit tightened", ({ limit }) => (limit.schema.maximum = 7), /limit: needs maximum 7/],
    [
      "a request's member removed",
      ({ Result }) => delete Result.properties.neutral,
      /Result.neutral/,
    ],
    ["one required", ({ Result }) => Result.required.push("mode"), /Result: needs mode/],
    ["a reply's member removed", ({ Seat }) => delete Seat.properties.payout, /Seat.payout/],
    ["one made optional", ({ Seat }) => (Seat.required = []), /Seat: always has player/],
    [
      "one made nullable",
      ({ Seat }) => (Seat.properties.rated.type = ["boolean", "null"]),
      /rated: is boolean/,
    ],
    ["a value removed", ({ Seat }) => Seat.properties.exit.enum.shift(), /may be "disconnect"/],
    ["an event type removed", ({ Event }) => Event.properties.type.enum.shift(), /may be "state"/],
    ["an error code removed", ({ Problem }) => Problem.properties.code.enum.shift(), /"malformed"/],
    ["a route added, with its needs", ({ paths }) => (paths["/v1/find"] = paths[search])],
    [
      "a request's member added",
      ({ Result }) => (Result.properties.mode = { ...text, maxLength: 9 }),
    ],
    ["one made optional", ({ Result }) => Result.required.pop()],
    ["a limit eased", ({ limit }) => (limit.schema.maximum *= 2)],
    [
      "a reply's member added",
      ({ Seat }) => (Seat.required.push("mood"), (Seat.properties.mood = text)),
    ],
    ["an event type added", ({ Event }) => Event.properties.type.enum.push("match.paused")],
  ],
);

tryEdits("errors", (/** @type {Swap=} */ swap) => errorFacts(swapped(from.apiManual, swap)), [
  ["a status changed", ["| 409 | `player_busy`", "| 423 | `player_busy`"], /player_busy: .* 409/],
  ["a code added", ["| 410 |", "| 409 | `too_soon` | |\n| 410 |"]],
]);

tryEdits("metrics", (/** @type {Swap=} */ swap) => metricFacts(swapped(from.metrics, swap)), [
  ["one renamed", [/banzuke_rooms_open/g, "banzuke_rooms"], /banzuke_rooms_open/],
  ["a label renamed", [/outcome=/g, "end="], /writes_total: has the label outcome/],
  ["one added", [/$/, "# TYPE banzuke_parties gauge\n"]],
]);

tryEdits(
  "commands",
  (/** @type {Swap=} */ swap) => {
    const helps = JSON.parse(swapped(JSON.stringify(from.helps), swap));
    return commandFacts(helps, swapped(from.manPage, swap));
  },
  [
    ["one renamed", ['"verify":', '"audit":'], /command verify: exists/],
    ["a flag renamed", [/ {2}--listen/g, "  --bind"], /serve --listen/],
    ["a default changed", ["INT=4096", "INT=1024"], /--write-queue: defaults to 4096/],
    ["a choice removed", ["{table,csv,json}", "{table,json}"], /--format: may be csv/],
    ["a variable renamed", [/BANZUKE_LISTEN/g, "BANZUKE_BIND"], /--listen: .* BANZUKE_LISTEN/],
    [
      "a secret's variable renamed",
      [/BANZUKE_HOST_KEY/g, "BANZUKE_KEY"],
      /variable BANZUKE_HOST_KEY/,
    ],
    [
      "a required flag added",
      [/ {2}--listen/g, "  --zone TEXT REQUIRED\\n  --listen"],
      /serve: needs --zone/,
    ],
    ["a flag added", ["  --listen", "  --zone TEXT=eu  Where\\n  --listen"]],
  ],
);

tryEdits(
  "outputs",
  (/** @type {Swap=} */ swap) =>
    printedFacts(JSON.parse(swapped(JSON.stringify(from.printed), swap))),
  [
    ["a member renamed", ['"rebuilt"', '"mended"'], /verify: has the member rebuilt/],
    ["one of a difference", ['"subject"', '"topic"'], /verify: .* differences\[\].subject/],
    ["one of a case", [/"strength"/g, '"weight"'], /collusion: .* cases\[\].strength/],
    ["a column put first", ["fate,id", "file,fate,id"], /import --dry-run: has as column 1 fate/],
    ["a member added", ['"rebuilt"', '"took_s":1,"rebuilt"']],
    ["a column added last", ["subject,detail", "subject,detail,table"]],
  ],
);

tryEdits(
  "ladders",
  (/** @type {Swap=} */ swap) => ladderFacts(swapped(from.ladderManual, swap), from.presets),
  [
    ["a key renamed", ["| `bots[].up_to`", "| `bots[].most`"], /ladder key queue.bots\[\].up_to/],
    ["a key added", ["| `grace`", "| `pardon` | | |\n| `grace`"]],
  ],
);

tryEdits(
  "migrations",
  (/** @type {string=} */ file) => {
    const folder = newFolder();
    cpSync(from.migrations, folder, { recursive: true });
    if (file) writeFileSync(join(folder, file), "SELECT 1;\n", { flag: "a" });
    return migrationFacts(folder);
  },
  [
    ["one edited", "postgres/001_first.sql", /postgres\/001_first.sql/],
    ["one put before another", "sqlite/000_early.sql", /sqlite\/001_first.sql: is number 1/],
    ["one added", "postgres/999_later.sql"],
  ],
);

const ranks = Array.from({ length: 20 }, (_, at) => `game::Rank${at}`).join(", ");
const header = `namespace game {
using Rank = std::variant<${ranks}>;
struct Trick {
  std::variant<${ranks}>
      led;
};
enum class Suit { clubs, spades };
using Hand = std::vector<int>;
using Card = std::variant<Pip, Court>;
inline constexpr int most = 4;
inline constexpr std::array<std::string_view, 2> games = {"whist", "skat"};
namespace limits {
inline constexpr int seats = 1'000;
}
struct Deal {
  int cards = 13;  // for each
  bool open;
  friend bool operator==(Deal, Deal) = default;
};
class Deck {
 public:
  explicit Deck(int seed);
  Hand draw(const Deal& deal, int spare = 2) const;

 private:
  int next_;
};
}
`;
tryEdits(
  "C++",
  (/** @type {Swap=} */ swap) => cppFacts(folderOf({ "a.hpp": header }, swap), ["a.hpp"]),
  [
    ["a function renamed", ["draw", "take"], /Deck::draw/],
    ["one made private", [" public:", ""], /Deck::draw/],
    ["a parameter's type changed", ["int seed", "long seed"], /Deck::Deck\(int\)/],
    ["a parameter added", ["int seed", "int seed, bool jokers"], /Deck::Deck\(int\)/],
    ["a default changed", ["spare = 2", "spare = 3"], /draw.*defaults to 2/],
    ["const dropped", [") const", ")"], /draw.* const: is Hand/],
    ["a result changed", ["Hand draw", "int draw"], /draw.*: is Hand/],
    ["an enumerator removed", [", spades", ""], /Suit::spades/],
    ["one put first", ["clubs", "hearts, clubs"], /Suit::clubs: is enumerator 1/],
    ["an alias changed", ["vector", "list"], /Hand: stands for/],
    ["an alternative put first", ["<Pip", "<Joker, Pip"], /Card: has as alternative 1 Pip/],
    ["one of a long alias renamed", ["Rank7", "Seven"], /Rank: has as alternative 8/],
    ["one of a member renamed", [/Rank7/g, "Seven"], /led: has as alternative 8/],
    ["an item renamed", ['"skat"', '"euchre"'], /games: has as item 2 "skat"/],
    ["a constant changed", ["most = 4", "most = 5"], /most: starts as 4/],
    [
      "a member put between",
      ["  bool open", "  int round;\n  bool open"],
      /Deal::open: is member 2/,
    ],
    ["a member's default changed", ["= 13", "= 7"], /Deal::cards: starts as 13/],
    [
      "an aggregate given a constructor",
      ["bool open;", "bool open;\n  Deal();"],
      /Deal: is an aggregate/,
    ],
    ["a comparison removed", [/friend .*/, ""], /Deal: has operator==/],
    ["a limit lowered", ["seats = 1'000", "seats = 1 << 9"], /limits::seats: needs maximum 512/],
    ["a limit raised", ["seats = 1'000", "seats = 2'000"]],
    ["a member added last", ["bool open;", "bool open;\n  int round;"]],
    ["an enumerator added last", ["spades", "spades, hearts"]],
    ["an alternative added last", ["Court>", "Court, Joker>"]],
    ["an item added last", [/2(> games.*)\}/, '3$1, "euchre"}']],
    [
      "a parameter renamed, and one added with a default",
      ["int seed", "int start, bool jokers = false"],
    ],
    [
      "a function added, and a private member changed",
      [/ private:[^}]*/, "  void cut();\n private:\n  long top_;\n"],
    ],
  ],
);

const npmPackage = {
  "package.json": JSON.stringify({ name: "game", exports: { ".": { types: "./a.d.ts" } } }),
  "a.ts": `export interface DeckOptions { seed: number }
export type Suit = "clubs" | "spades";
export class Deck { constructor(options: DeckOptions) {} draw(cards: number): Suit[] { return []; } }
export const cut = (how: { at: number }) => {};`,
};
tryEdits("TypeScript", (/** @type {Swap=} */ swap) => typescriptFacts(folderOf(npmPackage, swap)), [
  ["an export removed", ["export class", "class"], /game Deck: is exported/],
  ["a method made private", [" draw", " private draw"], /Deck.draw/],
  [
    "a parameter's type changed",
    ["cards: number", "cards: string"],
    /draw: takes as argument 1 number/,
  ],
  [
    "a parameter added",
    ["cards: number", "cards: number, open: boolean"],
    /draw: needs argument 2/,
  ],
  [
    "an option required",
    ["seed: number", "seed: number; jokers: number"],
    /DeckOptions: needs jokers/,
  ],
  ["one required in an unnamed type", ["at: number", "at: number; by: string"], /cut: needs by/],
  ["optional parameters and options added", [/(seed|cards|at): number/g, "$&, open?: boolean"]],
]);

const deck = {
  "Deck.cs": `namespace Game { public class Deck {
  public int Left { get; set; }
  public string Draw(int cards, bool open = true) => "";
} }`,
};
tryEdits("C#", (/** @type {Swap=} */ swap) => csharpFacts(folderOf(deck, swap)), [
  ["a class made internal", ["public class", "class"], /Game.Deck: is a class/],
  ["a setter made private", ["set;", "private set;"], /Deck.Left: can be set/],
  ["a parameter renamed", ["cards", "count"], /Deck.Draw\(Int32 cards\)/],
  ["a default changed", ["true", "false"], /Draw.*defaults to True/],
  ["an optional parameter added", ["true", "true, int spare = 0"]],
]);
