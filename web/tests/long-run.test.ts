import assert from "node:assert/strict";
import type { Access, Match, Ticket } from "banzuke-client";
import type { Page } from "playwright-core";
import { announced, dialog, field, menu, open, press, refusedAt } from "./console-support";
import {
  addClub,
  addPlus,
  attachReplay,
  markup,
  replayBytes,
  seasonName,
} from "./long-run-support";
import { assertAccessible, assertFits, saved, shows } from "./support/browser";
import { card, link, namesFrom, row, TestLadder, tokenFor } from "./support/ladders";
import { phone, suite } from "./support/suite";

/** No user's markup has become an element, and the page is whole, fits and is accessible. */
async function inspect(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector(".loading"));
  assert.equal(await page.locator("#x, .failed").count(), 0);
  await assertFits(page);
  await assertAccessible(page);
}

const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");

suite("Seasons, fair play, tier rooms, plans and replays", ({ server, seed, test }) => {
  const plus = new TestLadder(server, "plus");
  const route = "/v1/ladders/plus";
  const accessOf = (player: string, ladder = "plus") =>
    server.call<Access>("GET", `/v1/ladders/${ladder}/players/${player}/access`);
  const openAt = (page: Page, query: Record<string, string>) =>
    open(page, server.adminKey, { ladder: "plus", ...query });

  seed(async () => {
    await Promise.all([addPlus(server), addClub(server)]);
    await plus.set("up", { rating: 995, matches: 20 });
    await plus.play(["up", "g", "h", "i"]);
    await plus.play(["g", "h", "i", "up"], { id: "held", tier_room: "phoenix" });
    await attachReplay(plus, "held");
    for (const id of ["left1", "left2", "left3"])
      await plus.play(["g", "h", "i", { player: "quit", exit: "disconnect" }], { id });
    await server.call("PUT", "/v1/players/up/blocks/ann");
  });

  test(
    "the site has the current season, and the final board with its winners",
    async (page) => {
      await page.goto(plus.address());
      await shows(page.locator(".caption h2"), "January 2098 season");
      await shows(page.locator(".season-dates"), "The season ends on");
      await field(page, "Season").selectOption({ label: seasonName });
      await page.getByText("Prize winners (3)").click();
      await shows(row(page, markup), /^1.*Meijin 10,000 coins$/);
      await shows(row(page, "cat"), /^3cat 3,000 coins$/);
      assert.deepEqual((await namesFrom(page, markup)).slice(3), [markup, "bob", "cat"]);
      await inspect(page);
      await link(page, "Rating").click();
      await shows(page.locator(".caption"), `${seasonName}by points · 3 players`);

      const main = page.locator("main");
      await page.goto(plus.address({ season: "launch", around: "eve" }));
      await shows(main, "did not qualify for it in that season");
      await page.goto(plus.address({ around: "quit" }));
      await shows(main, /1 ranked match and 4 different opponents.*Banned and inactive players/);
      await page.goto(plus.address({ season: "never" }));
      await shows(main, "There is no such board");
    },
    { expectedErrors: /status of 404/ },
  );

  test("a profile and a match tell protection, opponents, a ban and the room", async (page) => {
    await page.goto(plus.address({ match: "held", player: "up" }));
    await shows(page.locator(".byline"), "Phoenix Room");
    await shows(page.locator(".receipt").first(), /in this tier room.*Promotion protected/);
    assert.deepEqual(await saved(page, () => press(page, "Download the replay")), [
      "plus-held.replay",
      replayBytes,
    ]);
    await inspect(page);
    await link(page, "up").click();
    await shows(card(page, "Points"), "protected for 2 more matches");
    await server.call("POST", `${route}/players/up/ban`, { reason: "A test" });
    await shows(card(page, "Points"), /Not on the board.*Banned from this ladder/);
    await server.call("POST", `${route}/players/up/lift`);
    await page.goto(plus.address({ player: "quit" }));
    await shows(card(page, "Points"), "Needs 1 more different opponent to be listed");
  });

  test(
    "a replay is offered only to those who may have it",
    async (page) => {
      const paid = new TestLadder(server, "paid");
      const terms =
        '[plans]\ngold = { name = "<i id=x>Gold</i>" }\n[replays]\nvisible_to = "players"\nplan = "gold"';
      await paid.copy("duel", (rules) => `${rules}\n${terms}`);
      await paid.play(["ann", "bob"], { id: "final" });
      await attachReplay(paid, "final");
      const replay = card(page, "Replay");
      await page.goto(paid.address({ match: "final" }));
      await shows(replay, /own players.*<i id=x>Gold<\/i>.*from the game/);
      assert.equal(await replay.getByRole("button").count(), 0);
      await page.goto(`${page.url()}#token=${await tokenFor(server, "bob")}`);
      await press(replay, "Download the replay");
      await shows(replay.getByRole("alert"), "You do not have that plan");
      await server.call("PUT", "/v1/players/bob/plans/gold", {
        expires_at: "2099-01-01T00:00:00Z",
      });
      assert.deepEqual(
        (await saved(page, () => press(replay, "Download the replay")))[1],
        replayBytes,
      );
    },
    { expectedErrors: /status of 403/ },
  );

  test("the rules page tells each part, and none on a ladder without them", async (page) => {
    await page.goto(plus.address({ view: "rules" }));
    const told = {
      Seasons:
        /3 months.*keep 75% of your distance from 700.*Meijin 10,000 coins2–10 3,000 coins11–100/,
      Inactivity: /After 30 d.*lose 25 then, and again every 7 d, down to 1,000.*leave the overall/,
      "Tier rooms": /Jade Room1 dan and above1st\+40.*Phoenix Room7 dan.*−60Needs the plan Premium/,
      "Member plans": /PremiumPhoenix Room/,
      "Fair play": /fades after 30 d.*on purpose.*2A warning3No queue or room for 1 d.*6A ban/,
      Replays: /kept for 30 d/,
      "Taking a seat":
        /2 min to accept.*harbour, quarry. After 20 s.*dealer ×1.*blocked.*leaver's seat.*tokyo, singapore.*150 ms20 sAny/,
      Leaderboard: /4 different opponents/,
      Grades: /cannot drop out of the grade for 3 rated matches/,
    };
    for (const [title, text] of Object.entries(told)) await shows(card(page, title), text);
    await inspect(page);
    await link(page, "Daifugo ranked").click();
    await link(page, "Rules").click();
    await card(page, "Start tiers").waitFor();
    const titles = await page.locator("main h2").allTextContents();
    assert.deepEqual(
      titles.filter((title) => title in told),
      ["Grades", "Leaderboard"],
    );
  });

  test("the console lists seasons, with winners, a final board and its CSV", async (page) => {
    await openAt(page, { view: "seasons" });
    await shows(row(page, "January 2098 season"), "Running");
    await link(page, seasonName).click();
    await shows(card(page, "Prize winners"), `1st${markup}Meijin 10,000 coins`);
    await shows(card(page, "Final board"), /1st.*2ndbob.*3rdcat/);
    await inspect(page);
    const [name, bytes] = await saved(page, () => press(page, "Download as CSV"));
    assert.equal(name, "plus-launch-leaderboard.csv");
    assert.equal(
      String(bytes),
      `\uFEFF${await server.call<string>("GET", `${route}/leaderboard.csv?season=launch`)}`,
    );
    assert.match(String(bytes), /bob/);
  });

  test("an operator lifts, bans for a time, and keeps notes", async (page) => {
    await openAt(page, { view: "fair-play" });
    await shows(row(page, "quit"), /Suspended.*Left too many matches/);
    await link(page, "quit").click();
    const conduct = card(page, "Conduct");
    await shows(conduct, /Suspended.*Strikes: 3.*left1Disconnected.*left3/);
    await press(conduct, "Lift and clear strikes");
    await press(dialog(page), "Lift");
    await shows(conduct, /In good standing.*Strikes: 0/);

    await press(conduct, "Ban this player");
    await press(dialog(page), "Ban");
    await refusedAt(field(dialog(page), "Reason"), "Fill this in");
    await field(dialog(page), "Reason").fill(markup);
    await field(dialog(page), "Until").fill("2001-01-01T09:00");
    await press(dialog(page), "Ban");
    await refusedAt(field(dialog(page), "Until"), "still to come");
    await field(dialog(page), "Until").fill("2099-01-01T09:00");
    await press(dialog(page), "Ban");
    await shows(conduct, `Banned${markup}Until: Jan 1, 2099`);
    assert.equal(Date.parse((await accessOf("quit")).conduct.until ?? ""), Date.UTC(2099, 0, 1, 9));

    await field(conduct, "Note").fill(`Asked ${markup}`);
    await press(conduct, "Add the note");
    await shows(conduct.locator(".notes"), `Asked ${markup}`);
    await shows(
      card(page, "Changes by operators"),
      /Added a note on quitNote: Asked.*Banned quit.*Until: Jan 1, 2099.*Lifted the bans/,
    );
    await inspect(page);
  });

  test("a plan opens a tier room, until it is removed", async (page) => {
    await openAt(page, { view: "player", player: "up" });
    await shows(row(page, "Jade Room"), /^Jade RoomOpen$/);
    await shows(
      row(page, "Phoenix Room"),
      "7 dan, which is 1,000 away. Needs the plan Premium.Closed",
    );
    await shows(card(page, "Block list"), markup);
    await plus.set("up", { rating: 2000 });
    const plans = card(page, "Member plans");
    await press(plans, "Set the plan");
    await refusedAt(field(plans, "Expires"), "Fill this in");
    await field(plans, "Expires").fill("2099-01-01T09:00");
    await press(plans, "Set the plan");
    await shows(row(page, "Phoenix Room"), /^Phoenix RoomOpen$/);
    await press(plans, "Remove Premium");
    await press(dialog(page), "Remove");
    await shows(row(page, "Phoenix Room"), "RoomNeeds the plan Premium.Closed");
  });

  test("a scan finds cases, which an operator keeps apart, dismisses or bans", async (page) => {
    await openAt(page, { view: "fair-play", ladder: "club" });
    await press(page, "Scan now");
    await announced(page, "The scan is done");
    const caseOf = (player: string) => page.getByRole("article").filter({ hasText: player });
    assert.match(
      plain(await caseOf("mule").innerText()),
      /mule conceded or disconnected in 25 of 26 matches lost to <i id=x>Ann<\/i>\. Habit explains/,
    );
    await inspect(page);
    await press(caseOf("pawn"), "Keep apart");
    await press(dialog(page), "Keep apart");
    await caseOf("pawn").waitFor({ state: "detached" });
    await field(page, "Kept apart").check();
    await press(caseOf("pawn"), "Dismiss");
    await press(dialog(page), "Dismiss");
    await shows(page.locator("main"), "There are no such cases");

    await field(page, "Open").check();
    await press(caseOf("mule"), "Void and ban");
    await dialog(page).getByLabel(markup).uncheck();
    await press(dialog(page), "Void and ban");
    await refusedAt(field(page, "Reason"), "Fill this in");
    await field(page, "Reason").fill("Thrown matches");
    await press(dialog(page), "Void and ban");
    await shows(card(page, "Outcome"), "Matches corrected27");
    assert.equal((await accessOf("ann", "club")).conduct.state, "good");
    await menu(page, "Fair play");
    await shows(row(page, "mule"), "BannedFor goodThrown matches");
    await menu(page, "Audit log");
    await row(page, "Decision: Dismissed").getByRole("link").click();
    await shows(page.getByRole("article"), /king.*Dismissed|pawn.*Dismissed/);
  });

  test("a result is entered in a tier room, and its replay is saved and deleted", async (page) => {
    await openAt(page, { view: "result" });
    await field(page, "Places").check();
    for (const [at, player] of ["w", "x", "y", "z"].entries())
      await page.locator("input[role=combobox]").nth(at).fill(player);
    await field(page, "Tier room").selectOption("Jade Room");
    await press(page, "Record the result");
    await link(page, "Correct it").click();
    await shows(card(page, "Details"), "Tier roomJade Room");
    await attachReplay(plus, new URL(page.url()).searchParams.get("match") ?? "");
    await page.reload();
    assert.deepEqual((await saved(page, () => press(page, "Download the replay")))[1], replayBytes);
    await press(page, "Delete the replay");
    await press(dialog(page), "Delete");
    await card(page, "Replay").waitFor({ state: "detached" });
  });

  test(
    "tickets show their room, region and ready check, and a match its substitutes",
    async (page) => {
      const join = (player: string, wishes: object) =>
        server.call<Ticket>("POST", `${route}/tickets`, { player, ...wishes });
      const tokyo = { latency: { tokyo: 20 } };
      await join("up", { tier_room: "jade" });
      const far = await join("far", { latency: { singapore: 20 } });
      const tickets = await Promise.all(["p", "q", "r"].map((player) => join(player, tokyo)));
      await openAt(page, { view: "live", ticket: far.id });
      await shows(
        dialog(page),
        /Too few share a region.*In other regions3.*150 ms.*queue\.latency/,
      );
      await server.call("POST", `${route}/players/far/ban`, { reason: "A test" });
      tickets.push(await join("s", tokyo));
      await page.reload();
      await shows(dialog(page), "no longer waiting. A player was suspended or banned.");
      await press(page, "Close");
      await shows(row(page, "Jade Room"), "up");
      await shows(row(page, "Ready check"), "0 of 1 accepted");

      let id = "";
      for (const { id: ticket, players } of tickets) {
        const body = { player: players[0] };
        id =
          (await server.call<Ticket>("POST", `${route}/tickets/${ticket}/ready`, body)).match ?? "";
      }
      const act = (move: string, body: object) =>
        server.call<Match>("POST", `${route}/matches/${id}/${move}`, body);
      await act("start", {});
      await act("concede", { player: "p" });
      await act("refill", { player: "p" });
      await page.goto(`/console?view=match&ladder=plus&match=${id}`);
      await shows(card(page, "Details"), /Regiontokyo.*map: (harbour|quarry)/);
      await shows(row(page, "Conceded"), /dealer.*Substitute wanted/);
      await join("sub", { refill: true });
      await shows(row(page, "Conceded"), "Substitute: sub");
    },
    { expectedErrors: /status of 40[49]/ },
  );

  test(
    "each new view fits a phone, in Japanese and in the dark",
    async (page) => {
      await open(page, server.adminKey);
      const views: [address: string, text: string | RegExp][] = [
        ["/console?ladder=club&view=fair-play&state=banned", /26試合中25試合で、投了または切断/],
        ["/console?ladder=plus&view=fair-play", markup],
        ["/console?ladder=plus&view=season&season=launch", /入賞者.*名人/],
        ["/console?ladder=plus&view=player&player=up", /鳳凰の間「プレミアム」プランが必要/],
        [plus.address({ view: "rules" }), /玉の間初段以上/],
        [plus.address({ season: "launch" }), "入賞者（3人）"],
      ];
      for (const [address, text] of views) {
        await page.goto(address);
        await shows(page.locator("main"), text);
        if (address.includes("leaderboard?ladder=plus&season")) await page.locator("summary").tap();
        await inspect(page);
      }
    },
    { ...phone, locale: "ja-JP", colorScheme: "dark" },
  );
});
