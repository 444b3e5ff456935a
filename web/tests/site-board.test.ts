import assert from "node:assert/strict";
import { shows } from "./support/browser";
import { button, link, namesFrom, rename, row, TestLadder, tokenFor } from "./support/ladders";
import { suite } from "./support/suite";

const numbered = (rank: number) => `p${String(rank).padStart(3, "0")}`;
const ranks = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => numbered(from + at));

suite("A board", ({ server, seed, test }) => {
  const duel = new TestLadder(server, "duel");
  const daifugo = new TestLadder(server, "daifugo");

  seed(async () => {
    await Promise.all(
      ranks(1, 130).map((player, at) =>
        duel.set(player, { rating: 2200 - 10 * at, matches: 40, wins: 30 }),
      ),
    );
    await duel.set("kana", { rating: 500 });
    await rename(server, "kana", "サクラ Mochi");

    // Points and places give opposite orders, and so do March and all time.
    const table = ["ann", "bob", "bot:v1:1", "cat"];
    for (let round = 0; round < 5; round++) {
      await daifugo.play([...table].reverse(), { played_at: "2024-03-10T00:00:00Z" });
      await daifugo.play(table);
      await daifugo.play(table);
    }
    await daifugo.set("ann", { rating: 700, titles: ["hasha"] });
    await daifugo.set("bob", { rating: 800 });
    await daifugo.set("bot:v1:1", { rating: 900 });
    await daifugo.set("cat", { rating: 1000 });
  });

  test("has a podium and a table, with grades, titles, stars and bots", async (page) => {
    await page.goto(daifugo.address());
    assert.deepEqual(await namesFrom(page, "ann"), ["ann", "bob", "bot:v1:1", "cat"]);
    const podium = page.getByRole("list", { name: "Top three" }).getByRole("listitem");
    assert.deepEqual(await podium.locator(".badge").allTextContents(), ["Hasha", "2 kyu", "1 kyu"]);
    assert.deepEqual(await podium.locator(".tag").allTextContents(), ["Bot"]);
    await shows(podium.first(), /2\.00.*700.*15 matches/);
    await shows(row(page, "cat"), /^4.*1 dan1,000.*3\.00.*15.*33%$/);
    assert.equal(
      await row(page, "cat")
        .getByRole("img", { name: /\d of 5 stars/ })
        .count(),
      1,
    );

    await button(page, "日本語").click();
    await shows(page.getByRole("row"), "初段");
    assert.deepEqual(await page.locator(".podium .badge").allTextContents(), [
      "覇者",
      "2級",
      "1級",
    ]);
  });

  test("gives each tab and month an address", async (page) => {
    await page.goto(daifugo.address());
    await link(page, "Rating").click();
    assert.deepEqual(await namesFrom(page, "cat"), ["cat", "bot:v1:1", "bob", "ann"]);
    await link(page, "Monthly").click();
    await shows(page.locator(".podium li").first(), /ann.*1\.00.*10 matches/);
    await page.getByLabel("Month", { exact: true }).selectOption({ label: "March 2024" });
    await namesFrom(page, "cat");
    await page.reload();
    await shows(page.locator(".podium li").first(), /cat.*1\.00.*5 matches/);
    await page.goBack();
    await namesFrom(page, "ann");
  });

  test("pages down and up again, missing nobody", async (page) => {
    await page.goto(duel.address());
    assert.deepEqual(await namesFrom(page, "p001"), ranks(1, 50));
    await link(page, "Next").click();
    assert.deepEqual(await namesFrom(page, "p051"), ranks(51, 100));
    await link(page, "Next").click();
    assert.deepEqual(await namesFrom(page, "p101"), ranks(101, 130));
    assert.equal(await link(page, "Next").count(), 0);
    await page.reload();
    await button(page, "Previous").click();
    assert.deepEqual(await namesFrom(page, "p051"), ranks(51, 100));
    await button(page, "Previous").click();
    assert.deepEqual(await namesFrom(page, "p001"), ranks(1, 50));
  });

  test("is where the reader left it when they come back", async (page) => {
    await page.goto(duel.address());
    await link(page, "p045").scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await link(page, "p045").click();
    await shows(page.getByRole("heading"), "p045");
    await page.goBack();
    await namesFrom(page, "p001");
    await page.waitForFunction((top) => top > 0 && scrollY === top, scrolled);
  });

  test("finds players by any word of their name", async (page) => {
    await page.goto(duel.address());
    const field = page.getByRole("searchbox");
    await field.fill("さくら");
    assert.deepEqual(await namesFrom(page, "サクラ Mochi"), ["サクラ Mochi"]);
    await field.fill("nobody & none");
    await page.getByText("No player found").waitFor();
    await page.reload();
    await page.getByText("No player found").waitFor();
    assert.equal(await field.inputValue(), "nobody & none");
    await link(page, "Overall").click();
    await namesFrom(page, "p001");
    await page.waitForFunction(() => document.querySelector("input")?.value === "");
  });

  test("jumps to the player named by a button, the address or a token", async (page) => {
    const jumpsTo = async (player: string) => {
      await button(page, "Jump to me").click();
      await shows(page.locator("tr:focus-within"), `${player}You`);
      const top = (await link(page, player).boundingBox())?.y ?? -1;
      assert(top > 0 && top < 720, `${player} is out of sight, at ${top}`);
    };
    await page.goto(duel.address());
    await button(page, "Jump to me").click();
    await shows(page.getByRole("alert"), "This is me");
    await page.keyboard.type("p077");
    await link(page, "p077").click();
    await button(page, "This is me").click();
    await page.goto(duel.address());
    await jumpsTo("p077");
    await page.goto(duel.address({ me: "p120" }));
    await jumpsTo("p120");
    await page.goto(`${duel.address()}#token=${await tokenFor(server, "p002")}`);
    await jumpsTo("p002");
  });

  test(
    "says what to do when there is nothing to show",
    async (page) => {
      const cases: [string, RegExp][] = [
        ["/leaderboard?ladder=standard", /Nobody is ranked.*takes 1 ranked match to be the first/],
        ["/leaderboard?ladder=gone", /no such ladder/],
        [duel.address({ around: "kana" }), /not on this board.*takes 1 ranked match/],
        [duel.address({ period: "2024-13" }), /no such board/],
        [duel.address({ cursor: "cut-sho" }), /no such board/],
      ];
      for (const [address, text] of cases) {
        await page.goto(address);
        await shows(page.locator(".state"), text);
      }
      await link(page, "Go to the top of the board").click();
      await namesFrom(page, "p001");
    },
    { expectedErrors: /status of (404|422)/ },
  );

  test("follows results without moving the focus or the scroll", async (page) => {
    await page.goto(duel.address());
    await link(page, "p030").focus();
    const reader = () => page.evaluate(() => [document.activeElement?.textContent, scrollY]);
    const before = await reader();
    assert.notEqual(before[1], 0);

    await duel.set("p030", { rating: 3000 });
    await namesFrom(page, "p030");
    assert.deepEqual(await reader(), before);
    await duel.set("p030", { rating: 1805 });
    await namesFrom(page, "p001");
    assert.deepEqual(await reader(), before);
  });

  test("asks for nothing while it is paused, and then catches up", async (page) => {
    await page.clock.install();
    const opened = page.waitForEvent("websocket");
    await page.goto(duel.address());
    await namesFrom(page, "p001");
    await button(page, "Live").click();
    await button(page, "Paused").waitFor();
    // Once the page has had an answer, all that it began before has been seen.
    const settle = () => page.evaluate(async () => (await fetch("/healthz")).text());
    await settle();

    const asked: string[] = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    const hinted = (await opened).waitForEvent("framereceived");
    await duel.set("p031", { rating: 3000 });
    await hinted;
    await page.clock.runFor(5000);
    await settle();
    assert.deepEqual(asked, ["/healthz"]);
    await button(page, "Paused").click();
    await namesFrom(page, "p031");
  });

  test(
    "outlasts a restart of the server",
    async (page) => {
      await page.goto(daifugo.address());
      await namesFrom(page, "ann");
      await server.stop();
      await button(page, "Reconnecting").waitFor();
      assert.equal((await namesFrom(page, "ann")).length, 4);
      await link(page, "Rating").click();
      await shows(page.getByRole("alert"), "Check your connection");

      await server.start();
      await daifugo.set("bob", { rating: 2000 });
      await namesFrom(page, "bob");
      await button(page, "Live").waitFor();
    },
    { expectedErrors: /net::ERR_|WebSocket connection/ },
  );
});
