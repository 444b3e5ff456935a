import assert from "node:assert/strict";
import { assertAccessible, assertFits, shows } from "./support/browser";
import { button, card, link, TestLadder } from "./support/ladders";
import { phone, suite } from "./support/suite";

/** Markup, and a word too long for any line. */
const awkward = `<i id=x>lag</i>${"W".repeat(60)}`;

suite("Corrections on the site", ({ server, seed, test }) => {
  const duel = new TestLadder(server, "duel");
  const correct = (route: string, body: object) =>
    server.call("POST", `/v1/ladders/duel/${route}`, body);

  seed(async () => {
    await duel.play(["ann", "bob"], { id: "void" });
    await duel.play(["bob", "cat"]);
    await duel.play(["bob", "dan"], { id: "amended" });
    await correct("matches/void/void", { reason: awkward });
    const players = ["dan", "bob"].map((player, at) => ({ player, place: at + 1 }));
    await correct("matches/amended/amend", { reason: "Entered the wrong way round", players });
  });

  test("a voided or amended match says so, and why", async (page) => {
    await page.goto(duel.address({ match: "void" }));
    await shows(
      card(page, "Result"),
      `An operator voided this match, so it counts for nobody.${awkward}`,
    );
    await page.goto(duel.address({ match: "amended" }));
    await shows(
      card(page, "Result"),
      "An operator amended this result.Entered the wrong way round",
    );
    await assertAccessible(page);
  });

  test("a reason that reads like one of the server's own stays the operator's", async (page) => {
    const { id } = await duel.play(["yan", "zoe"]);
    await correct(`matches/${id}/void`, { reason: "disconnect" });
    await page.goto(duel.address({ match: id }));
    await shows(card(page, "Result"), "nobody.disconnect");
    assert.equal(await page.getByText("Someone disconnected").count(), 0);
  });

  test("a profile lists what moved the player, even from others' matches", async (page) => {
    await page.goto(duel.address({ player: "bob" }));
    await shows(card(page, "Corrections"), /A match was amended.*−40.*A match was voided.*lag/);
    await shows(card(page, "Recent matches"), /Lossvs dan.*Amended.*Voidvs ann.*Unrated/);
    await page.goto(duel.address({ player: "cat" }));
    await shows(card(page, "Corrections"), /Played by others.*\+1979 → 980/);
    await link(page, "A match was voided").click();
    await shows(card(page, "Result"), "Voided");
  });

  test(
    "an open profile follows corrections, down to the loss of every match",
    async (page) => {
      const ids = ["e1", "e2", "e3", "e4"];
      for (const id of [...ids, "e5", "e6"]) await duel.play(["eve", "fay"], { id });
      await page.goto(duel.address({ player: "eve" }));
      await shows(card(page, "Recent matches"), "fay");
      assert.equal(await card(page, "Corrections").count(), 0);
      for (const id of ids) await correct(`matches/${id}/void`, { reason: `Glitch in ${id}` });
      await shows(card(page, "Corrections"), "Glitch in e4");
      await button(page, "Show more").click();
      await shows(card(page, "Corrections"), "Glitch in e1");
      await correct("players/eve/void", { reason: "Used a bot" });
      await card(page, "Record").waitFor({ state: "detached" });
      await shows(card(page, "Corrections"), "2 matches were voidedUsed a bot");
    },
    { expectedErrors: /status of 404/ },
  );

  test(
    "the operator's words stay text, and fit a phone in Japanese",
    async (page) => {
      const views: Record<string, string>[] = [{ match: "void" }, { player: "bob" }];
      for (const query of views) {
        await page.goto(duel.address(query));
        await shows(page.locator(".corrected, .corrections"), awkward);
        await shows(page.locator(".corrected, .corrections"), "無効");
        assert.equal(await page.locator("#x").count(), 0);
        await assertFits(page);
        await assertAccessible(page);
      }
    },
    { ...phone, locale: "ja-JP", colorScheme: "dark" },
  );
});
