import assert from "node:assert/strict";
import type { Job } from "banzuke-client";
import type { Page } from "playwright-core";
import type { Match, Standing } from "../src/shared/types";
import {
  announced,
  dialog,
  field,
  loseNextReply,
  menu,
  open,
  press,
  refusedAt,
} from "./console-support";
import { assertAccessible, shows } from "./support/browser";
import { button, card, link, row, TestLadder } from "./support/ladders";
import { suite } from "./support/suite";

/** Until the function returned is called, the page is told that the server's jobs still run. */
async function slowJobs(page: Page): Promise<() => Promise<void>> {
  const url = /\/(void|jobs\/\w+)(\?|$)/;
  await page.route(url, async (route) => {
    const reply = (await (await route.fetch()).json()) as Job & { job?: Job };
    const json = { ...(reply.job ?? reply), state: "running", matches: 0, moves: [] };
    await route.fulfill({ status: route.request().method() === "POST" ? 202 : 200, json });
  });
  return () => page.unrouteAll({ behavior: "wait" });
}

suite("Corrections in the console", ({ server, test }) => {
  async function fresh(id: string, preset = "duel", edit?: (rules: string) => string) {
    const ladder = new TestLadder(server, id);
    await ladder.copy(preset, edit);
    return ladder;
  }
  const read = (ladder: string, id: string) =>
    server.call<Match>("GET", `/v1/ladders/${ladder}/matches/${id}`);
  const standing = (ladder: string, player: string) =>
    server.call<Standing>("GET", `/v1/ladders/${ladder}/players/${player}`);
  async function preview(page: Page, reason: string) {
    await field(page, "Reason").fill(reason);
    await press(page, "Preview the changes");
  }

  test(
    "a match is found by its id, previewed, and voided only on confirming",
    async (page) => {
      const ladder = await fresh("ring");
      const { id } = await ladder.play(["ann", "bob"]);
      await ladder.play(["bob", "cat"]);
      await open(page, server.adminKey, { view: "live", ladder: "ring" });
      await menu(page, "Corrections");
      await field(page, "Match id").fill("nope");
      await press(page, "Open the match");
      await refusedAt(field(page, "Match id"), "no match with this id");
      await field(page, "Match id").fill(id);
      await press(page, "Open the match");
      await link(page, "Void this match").click();
      await preview(page, " ");
      await refusedAt(field(page, "Reason"), /Fill this in.*Players see this/);

      await preview(page, "Wrong table");
      await shows(dialog(page), /Matches corrected1Later matches rated again1Players who move3/);
      await shows(row(page, "ann"), "1,020 → –Off the board");
      await shows(row(page, "bob"), "2 → 11,001 → 1,020+19");
      await shows(row(page, "cat"), /Through later matches.*979 → 980\+1/);
      await shows(dialog(page), "Players will be told: Wrong table");
      await assertAccessible(page);
      await press(dialog(page), "Cancel");
      assert.equal((await read("ring", id)).state, "settled");

      await press(page, "Preview the changes");
      await press(dialog(page), "Void the match");
      await shows(card(page, "Outcome"), /Done.*1,001 → 1,020/);
      assert.equal((await standing("ring", "bob")).rating, 1020);
      await link(page, id).click();
      await shows(card(page, "Players"), "Voided by an operator.Wrong table");
      assert.equal(await link(page, "Void this match").count(), 0);
      await menu(page, "Audit log");
      await shows(row(page, `Voided the match ${id}`), "Reason: Wrong table");
      await row(page, `Voided the match ${id}`).getByRole("link", { name: "Outcome" }).click();
      await shows(card(page, "Outcome"), "1,001 → 1,020");
    },
    { expectedErrors: /status of 404/ },
  );

  test("a match is reached from a player, and amended from its recorded result", async (page) => {
    const ladder = await fresh("swap");
    const { id, played_at } = await ladder.play(["ann", "bob"], {
      played_at: "2026-03-01T09:00:07Z",
    });
    await open(page, server.adminKey, { view: "corrections", ladder: "swap" });
    await field(page, "Player").fill("an");
    await page.getByRole("option").filter({ hasText: "ann" }).click();
    await press(page, "See their matches");
    await card(page, "Recent matches").getByRole("link", { name: "Mar 1" }).click();
    await link(page, "Amend the result").click();
    await field(page, "Place").first().fill("2");
    await field(page, "Place").last().fill("1");
    await preview(page, "Entered the wrong way round");
    await shows(row(page, "ann"), "1,020 → 980−40");
    await press(dialog(page), "Amend the match");
    await shows(card(page, "Outcome"), "Done");
    const amended = await read("swap", id);
    assert.deepEqual(
      [amended.played_at, amended.players.map(({ place }) => place)],
      [played_at, [2, 1]],
    );
    await link(page, id).click();
    await shows(card(page, "Players"), "Amended by an operator.Entered the wrong way round");
  });

  test("amending starts from all that was recorded, so an untouched form changes nothing", async (page) => {
    const teams = await fresh("teams", "standard");
    const sets = await fresh("sets", "daifugo");
    const seat = (player: string, more: object) => ({ player, ...more });
    const matches = [
      await teams.play([seat("a", { score: 1.5 }), seat("b", { score: 7 })]),
      await teams.play([seat("a", { score: 3, place: 2 }), seat("b", { score: 3, place: 1 })]),
      await sets.play(
        [6, 4, 2, 0].map((score, at) =>
          seat(`p${at}`, { game_scores: [score, 6 - score, score, score] }),
        ),
      ),
    ];
    await open(page, server.adminKey);
    for (const { ladder, id } of matches) {
      await page.goto(`/console?view=amend&ladder=${ladder}&match=${id}`);
      await preview(page, "A look");
      await shows(dialog(page), "This would change nothing.");
      assert(await button(page, "Amend the match").isDisabled());
    }
    // These go back with places that they came without, which the server counts as a change.
    const placed = [
      await teams.play(["x", "y", seat("z", { exit: "concede" })]),
      await teams.play([
        seat("a", { team: "red", score: 4 }),
        seat("b", { team: "red", score: 9 }),
        seat("c", { team: "1", score: 2 }),
        seat("d", { team: "1", score: 1 }),
      ]),
    ];
    for (const { id, players } of placed) {
      await page.goto(`/console?view=amend&ladder=teams&match=${id}`);
      await preview(page, "A look");
      await press(dialog(page), "Amend the match");
      await shows(card(page, "Outcome"), "Done");
      assert.deepEqual((await read("teams", id)).players, players);
    }
  });

  test("a lobby's leaver keeps their place in an amendment", async (page) => {
    const players = ["a", "b", "c", "d", "e", "f", "g", "h"];
    const post = (route: string, body: object) =>
      server.call("POST", `/v1/ladders/autochess/matches${route}`, body);
    await post("", { id: "lobby", players: players.map((player) => ({ player })) });
    await post("/lobby/rounds", { round: 1 });
    for (const player of players.slice(1).reverse()) {
      if (player === "e") await post("/lobby/concede", { player });
      else await post("/lobby/eliminations", { players: [player] });
    }
    await open(page, server.adminKey, { view: "amend", ladder: "autochess", match: "lobby" });
    assert.equal(await field(page, "Place").nth(4).inputValue(), "5");
    await field(page, "Place").nth(0).fill("2");
    await field(page, "Place").nth(1).fill("1");
    await preview(page, "The final was misreported");
    await press(dialog(page), "Amend the match");
    await shows(card(page, "Outcome"), "Done");
    const amended = await read("autochess", "lobby");
    assert.deepEqual(
      amended.players.map(({ place }) => place),
      [2, 1, 3, 4, 5, 6, 7, 8],
    );
  });

  test("a cheater's matches since a date are voided, and what they spent becomes a debt", async (page) => {
    const ladder = await fresh("table", "stakes");
    const transfer = (player: string, amount: number) =>
      server.call("POST", `/v1/players/${player}/wallet/transfers`, {
        id: `${player}${amount}`,
        currency: "coins",
        amount,
      });
    for (const player of ["eve", "mark"]) await transfer(player, 1000);
    for (const day of ["01", "10", "11"])
      await ladder.play(["eve", "mark"], { played_at: `2026-03-${day}T12:00:00Z` });
    await transfer("eve", -1250);
    await open(page, server.adminKey, { view: "player", ladder: "table", player: "eve" });
    await link(page, "Void their matches").click();
    await field(page, "Played since").fill("2026-03-05T00:00");
    await preview(page, "Used a bot");
    await shows(dialog(page), "Matches corrected2");
    await shows(
      dialog(page).getByRole("group", { name: "Wallets" }),
      /(?=.*eve−200 coins)(?=.*mark\+200 coins)/,
    );
    await press(dialog(page), "Void the matches");
    await card(page, "Details").getByRole("link", { name: "eve" }).click();
    await shows(card(page, "Wallet"), /coins0Owes 150 coins.*Correction/);
    assert.equal(await card(page, "Recent matches").getByText("Voided").count(), 2);
    await shows(card(page, "Changes by operators"), "Voided the matches of eve");
    await field(page, "Amount").fill("100");
    await press(page, "Credit the wallet");
    await announced(page, "They still owe 50");
  });

  test("a slow preview and a slow correction are followed through a reload", async (page) => {
    const ladder = await fresh("slow");
    const { id } = await ladder.play(["ann", "bob"]);
    await open(page, server.adminKey, { view: "void", ladder: "slow", match: id });
    let finish = await slowJobs(page);
    await preview(page, "A test match");
    await shows(dialog(page), "taking a while");
    await page.reload();
    await shows(dialog(page), "taking a while");
    assert(await button(page, "Void the match").isDisabled());
    await finish();
    await shows(dialog(page), "Players who move2");

    finish = await slowJobs(page);
    await press(dialog(page), "Void the match");
    await shows(card(page, "Outcome"), "Under way");
    await page.reload();
    await shows(card(page, "Outcome"), "Under way");
    await finish();
    await shows(card(page, "Outcome"), /Done.*Players who move2/);
  });

  test(
    "confirming again after a lost reply corrects once",
    async (page) => {
      const ladder = await fresh("lost");
      const { id } = await ladder.play(["ann", "bob"]);
      await open(page, server.adminKey, { view: "void", ladder: "lost", match: id });
      await preview(page, "A test match");
      await shows(dialog(page), "Players who move2");
      await loseNextReply(page, /\/void$/);
      await press(dialog(page), "Void the match");
      await shows(dialog(page), "The server did not answer");
      await press(dialog(page), "Void the match");
      await shows(card(page, "Outcome"), "It may have been done already");
      assert.equal((await read("lost", id)).revision, 2);
    },
    { expectedErrors: /ERR_FAILED/ },
  );

  test(
    "a new ladder plays another's history under new rules, is compared, and catches up",
    async (page) => {
      const old = await fresh(
        "old",
        "duel",
        () =>
          'name = "Old"\nmatch = { sides = 2, side_size = 1 }\n[skill]\nmodel = "elo"\nk = 40\n',
      );
      await old.play(["ann", "bob"]);
      await old.play(["cat", "ann"]);
      await open(page, server.adminKey, { view: "compare", ladder: "old" });
      await link(page, "New ladder from this history").click();
      const editor = page.locator("textarea");
      await page.waitForFunction(() =>
        document.querySelector("textarea")?.value.includes("k = 40"),
      );
      await editor.fill((await editor.inputValue()).replace("k = 40", "k = 10"));
      await field(page, "Id").fill("calm");
      await field(page, "Name").fill("Calm");
      await press(page, "Create the ladder");
      await shows(card(page, "Outcome"), /Done.*Matches added2Left out0/);
      await link(page, "Compare the boards").click();
      await shows(row(page, "bob"), "980 → 995+15");
      await assertAccessible(page);

      await old.play(["bob", "cat"]);
      await page.reload();
      await shows(row(page, "bob"), "1 → 3−2");
      await press(page, "Copy its history here");
      await press(dialog(page), "Copy the history");
      await shows(card(page, "Outcome"), /Done.*Matches added1/);
      assert.equal((await standing("calm", "bob")).matches, 2);

      await page.goto("/console?view=compare&ladder=old&beside=calm");
      await press(page, "Copy its history here");
      await press(dialog(page), "Copy the history");
      await shows(dialog(page), "has players already");
    },
    { expectedErrors: /status of 409/ },
  );
});
