import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import type { Match, Round } from "../src/shared/types";
import { assertAccessible, assertFits, shows } from "./support/browser";
import { button, card, link, rename, row, TestLadder } from "./support/ladders";
import { phone, suite } from "./support/suite";

async function hue(element: Locator): Promise<string> {
  const color = await element.evaluate((node) => getComputedStyle(node).color);
  const [red = 0, green = 0, blue = 0] = color.match(/\d+/g)?.map(Number) ?? [];
  if (green > red && green > blue) return "green";
  return red > blue && blue > green ? "pink" : color;
}

const lines = (table: Locator) => table.getByRole("row").allTextContents();

suite("Profiles and matches", ({ server, seed, test }) => {
  const duel = new TestLadder(server, "duel");
  const daifugo = new TestLadder(server, "daifugo");

  seed(async () => {
    await duel.set("ann", { rating: 1500, matches: 37, wins: 28 });
    await duel.set("bob", { rating: 1200, matches: 40, wins: 20 });
    await duel.play(["ann", "cat"]);
    await duel.play([
      { player: "ann", place: 1 },
      { player: "cat", place: 1 },
    ]);
    await duel.set("ann", { rating: 1500 });
    await duel.play(["bob", "ann"]);
  });

  test("a profile has the standing, the record, the chart and the matches", async (page) => {
    await page.goto(duel.address({ player: "ann" }));
    await shows(card(page, "Rating"), /Rank 1.*1,480−20.*Gold20 more to reach Platinum/);
    assert.equal(await hue(card(page, "Rating").getByText("−20")), "pink");
    await shows(card(page, "Record"), /Win rate73%Matches40Wins29/);
    await shows(card(page, "Places"), /1st267%2nd133%/);
    await shows(card(page, "Head to head"), /cat1–1–0bob0–0–1/);
    await page
      .getByRole("img", { name: "From 1,500 to 1,480 over 3 matches" })
      .locator("canvas")
      .waitFor();
    await shows(card(page, "Recent matches"), /Lossvs bob.*Drawvs cat.*Winvs cat/);
    assert.equal(await page.title(), "ann · Ranked duel · Banzuke");

    await link(page, "bob").click();
    await shows(card(page, "Rating"), "1,220+20");
    assert.equal(await hue(card(page, "Rating").getByText("+20")), "green");
    await card(page, "Recent matches").getByRole("link").click();
    await shows(
      page.getByRole("group"),
      /Why did .bob. gain 20\?Won.*a result of 15%.*up to 24.*1,200 → 1,220/,
    );
  });

  test("a newcomer is unranked, and their profile follows their matches", async (page) => {
    await page.goto(duel.address({ player: "cat" }));
    await shows(card(page, "Rating"), /UnrankedPlacement2 of 30 matches$/);
    for (let match = 0; match < 11; match++) await duel.play(["cat", "dan"]);
    await shows(card(page, "Rating"), "13 of 30 matches");
    await shows(card(page, "Head to head"), "dan11–0–0");
    const matches = card(page, "Recent matches").getByRole("listitem");
    await card(page, "Recent matches").getByRole("button", { name: "Show more" }).click();
    await shows(matches.nth(12), "Lossvs ann");
    assert.equal(await matches.count(), 13);
  });

  test("a receipt says why, step by step", async (page) => {
    await daifugo.set("eve", { rating: 500, matches: 20 });
    await daifugo.set("fay", { rating: 650, matches: 20 });
    await daifugo.set("gus", { rating: 650 });
    await daifugo.set("bot:v1:1", { rating: 650 });
    const { id } = await daifugo.play([
      { player: "fay", exit: "concede", game_scores: [0, 0] },
      { player: "gus", game_scores: [2, 1, 2, 1] },
      { player: "eve", game_scores: [3, 3, 1, 3] },
      { player: "bot:v1:1", game_scores: [1, 2, 0, 0] },
    ]);
    await page.goto(daifugo.address({ match: id, me: "eve" }));
    await shows(row(page, "eve"), /^1eveYou\+145145 kyu$/);
    await shows(card(page, "Games"), /eveYou331310.*gus21216/);
    await shows(row(page, "fay"), /^4fayConceded/);
    assert.deepEqual(
      await lines(page.getByRole("group").filter({ hasText: "Why did I gain 14?" })),
      [
        "Finished 1stWhat that place is worth on this ladder.+30",
        "Opponents had more pointsThe gain is multiplied by 1.2.+6",
        "Someone at the table was in placementThe gain is multiplied by 0.5.−18",
        "Bots were at the tableThe gain is multiplied by 0.75.−4",
        "Total 500 → 514+14",
      ],
    );
    await shows(
      page.getByRole("group"),
      /fay. lose 27\?Left the match.*fewer pointsThe loss.*Penalty for leaving.*−15/,
    );
    await button(page, "日本語").click();
    await shows(page.getByRole("group"), /自分はなぜ14増えた？.*増加分が1\.2倍/);
  });

  test("places say why there are more firsts than wins", async (page) => {
    await duel.play(["kim", "lee"]);
    await page.goto(duel.address({ player: "kim" }));
    await shows(card(page, "Places"), /1st1100%2nd00%$/);
    await duel.play(["kim", "lee"].map((player) => ({ player, place: 1 })));
    await shows(card(page, "Places"), /1st2100%.*counts as 1st here, but not as a win/);
    await shows(card(page, "Record"), "Wins1");
    await button(page, "日本語").click();
    await shows(card(page, "順位の分布"), "同率1位は1位に含みますが");
  });

  test("a match says what split level totals", async (page) => {
    const told = async (ladder: TestLadder, seats: object[]) => {
      await page.goto(ladder.address({ match: (await ladder.play(seats)).id }));
      await card(page, "Result").waitFor();
      const lines = await page.locator(".ties p").allTextContents();
      return lines.map((line) => line.replace(/[\u2068\u2069]/g, ""));
    };
    const set = (games: Record<string, number[]>) =>
      Object.entries(games).map(([player, game_scores]) => ({ player, game_scores }));
    const rule = "Equal totals are decided by the latest game in which the scores differ.";
    const standard = new TestLadder(server, "standard");

    // Neither a shared place nor a leaver's total needs explaining.
    const unsplit = set({ max: [3, 1], ned: [3, 1], oli: [0, 2] });
    const leaver = { player: "pam", exit: "concede", game_scores: [2, 0] };
    assert.deepEqual(await told(daifugo, [...unsplit, leaver]), []);

    const teams = set({ max: [0, 0.3], ned: [0, 0.3], oli: [0.2, 0.1], pam: [0, 0.3] }).map(
      (seat, at) => ({ ...seat, team: at < 2 ? "Red" : "Blue" }),
    );
    assert.deepEqual(await told(standard, teams), [
      rule,
      "Team Red and Team Blue both have 0.3. In game 2, Team Red scored 0.3 against 0.2.",
    ]);

    for (const scores of [[{ score: 7 }, { score: 7 }], set({ max: [2, 1], ned: [1, 2] })]) {
      const placed = ["max", "ned"].map((player, at) => ({ ...scores[at], player, place: at + 1 }));
      assert.match((await told(standard, placed)).join(), /^Some scores are equal, but the result/);
    }

    const games = { max: [3, 2, 0, 2], ned: [2, 0, 3, 2], oli: [1, 3, 1, 0], pam: [0, 1, 2, 2] };
    assert.deepEqual(await told(daifugo, set(games)), [
      rule,
      "ned and max both have 7. In game 3, ned scored 3 against 0.",
      "pam and oli both have 5. In game 4, pam scored 2 against 0.",
    ]);
    await button(page, "日本語").click();
    await shows(card(page, "結果"), /ともに合計7で、第3ゲームで3対0と上回った.ned.が上位/);
  });

  test("an erased player is called so, and has no link", async (page) => {
    await rename(server, "quin", "Quin Q");
    await duel.play(["quin", "ray"]);
    await server.call("DELETE", "/v1/players/quin");
    const hidesThem = async () => {
      assert.doesNotMatch(await page.locator("main").innerText(), /quin|erased:/i);
      assert.equal(await page.locator("a[href*=erased]").count(), 0);
      await assertAccessible(page);
    };
    await page.goto(duel.address({ player: "ray" }));
    await shows(card(page, "Head to head"), "Erased player0–0–1");
    await shows(card(page, "Recent matches"), "Lossvs Erased player");
    await hidesThem();
    await card(page, "Recent matches").getByRole("link").click();
    await shows(card(page, "Result"), /1Erased player.*2ray/);
    await shows(page.getByRole("group"), /Why did .Erased player. gain/);
    await hidesThem();
    await button(page, "日本語").click();
    await shows(card(page, "結果"), "消去されたプレイヤー");
  });

  test("teammates are not opponents", async (page) => {
    const standard = new TestLadder(server, "standard");
    const sides = { ann: "Red", bob: "Red", cat: "Blue", dan: "Blue" };
    await standard.play(
      Object.entries(sides).map(([player, team]) => ({
        player,
        team,
        place: team === "Red" ? 1 : 2,
      })),
    );
    await page.goto(standard.address({ player: "bob" }));
    await card(page, "Recent matches")
      .getByRole("link", { name: /^Win vs cat ?, dan/ })
      .click();
    await shows(card(page, "Result"), /1annTeam Red.*2danTeam Blue/);
    await shows(page.getByRole("group"), /bob. gain \d+\?Won/);
  });

  test("an unrated match says why it is", async (page) => {
    const { id } = await duel.play(["hal", "ivy"], { duration_s: 12 });
    await page.goto(duel.address({ match: id }));
    await shows(card(page, "Result"), /too short.*halUnrated/);
  });

  test("a match shows its payouts", async (page) => {
    const stakes = new TestLadder(server, "stakes");
    const scores = Object.entries({ ann: 9, bob: 9, cat: 5, dan: 1 });
    for (const [player] of scores) {
      await server.call("POST", `/v1/players/${player}/wallet/transfers`, {
        id: `gift-${player}`,
        currency: "coins",
        amount: 100,
      });
    }
    const { id } = await stakes.play(scores.map(([player, score]) => ({ player, score })));
    await page.goto(stakes.address({ match: id }));
    await shows(card(page, "Stakes"), "Stake100 coinsPot400 coins");
    await shows(card(page, "Result"), /ScorePayout.*1ann9140.*1bob9140.*3cat5120.*4dan10−/);
    await shows(page.getByRole("group"), "Tied for 1st");
  });

  test(
    "a lobby is hidden until it ends, and then shows its rounds",
    async (page) => {
      const autochess = new TestLadder(server, "autochess");
      const players = Array.from({ length: 8 }, (_, at) => `chess${at}`);
      const { id } = await server.call<Match>("POST", "/v1/ladders/autochess/matches", {
        id: "lobby",
        players: players.map((player) => ({ player })),
      });
      const lobby = `/v1/ladders/autochess/matches/${id}`;
      await server.call("POST", `${lobby}/start`, {});
      const { pairs } = await server.call<Round>("POST", `${lobby}/rounds`, { round: 1 });
      await page.goto(autochess.address({ match: id }));
      await page.getByText("This match has not ended").waitFor();

      for (const player of players.slice(1))
        await server.call("POST", `${lobby}/eliminations`, { players: [player] });
      await shows(card(page, "Rounds"), /Round 1.*Seed of the draw: \d+/);
      assert.deepEqual(
        await card(page, "Rounds").locator("ul li").allTextContents(),
        pairs.map(({ home, away }) => `${home} vs ${away}`),
      );
      await page.getByText(/Why did .chess0. gain/).click();
      await shows(
        page.getByRole("group"),
        "Finished 1stRated 1,000, against opponents who averaged 1,000.",
      );
      await assertFits(page);
      await assertAccessible(page);
    },
    { ...phone, expectedErrors: /status of 401/ },
  );

  test(
    "a player or a match that is not there leads back to the board",
    async (page) => {
      await page.goto(duel.address({ player: "nobody" }));
      await page.getByText("This player has no standing on this ladder").waitFor();
      await page.goto(duel.address({ player: ".." }));
      await shows(page.getByRole("alert"), "A browser cannot ask");
      await page.goto(duel.address({ match: "none" }));
      await link(page, "Go to the leaderboard").click();
      await link(page, "ann").waitFor();
    },
    { expectedErrors: /status of 404/ },
  );
});
