import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { addRelay, dispute, makeKey, open } from "./console-support";
import { assertAccessible, assertFits, shows } from "./support/browser";
import { rename, TestLadder } from "./support/ladders";
import { phone, suite } from "./support/suite";

/** Markup, and a word too long for any line. */
const awkward = `<i id=x>{player}</i>${"W".repeat(40)}`;

suite("Every view of the console", ({ server, seed, test }) => {
  const views: [query: Record<string, string>, shown: string][] = [];

  seed(async () => {
    await addRelay(server);
    const odd = new TestLadder(server, "odd");
    await odd.copy("stakes");
    await odd.copy("stakes", (rules) =>
      rules.replace("Stakes table", awkward).replace(/^names = .*/m, ""),
    );
    for (const player of ["ann", "bob"]) {
      const body = { id: player, currency: "coins", amount: 5000, reason: awkward };
      await server.call("POST", `/v1/players/${player}/wallet/transfers`, body);
    }
    await rename(server, "ann", awkward);
    await rename(server, "cat", awkward);
    const { id } = await odd.play(["ann", "bob"]);
    const second = await odd.play(["ann", "bob"]);
    const { job } = await server.call<{ job: { id: string } }>(
      "POST",
      `/v1/ladders/odd/matches/${second.id}/void`,
      { reason: awkward },
    );
    const disputed = await dispute(server, "cat", "dan");
    await server.call("POST", "/v1/ladders/relay/tickets", { player: "ann" });
    await makeKey(server, awkward, ["odd"]);
    const webhook = { url: `${server.url}/${"W".repeat(200)}`, ladders: ["odd"], after: 0 };
    await server.call("PUT", `/v1/webhooks/${encodeURIComponent(awkward)}`, webhook);
    await server.call("PUT", "/v1/site", { name: awkward, accent: "#FFE600" });
    const ladder = "odd";
    views.push(
      [{ view: "overview" }, ".audit"],
      [{ view: "live", ladder: "relay" }, ".folding"],
      [{ view: "match", ladder: "relay", match: disputed }, ".claim"],
      [{ view: "match", ladder, match: id }, ".seats"],
      [{ view: "players", ladder }, ".folding"],
      [{ view: "player", ladder, player: "ann" }, "h1"],
      [{ view: "result", ladder }, ".eyebrow"],
      [{ view: "corrections", ladder }, ".eyebrow"],
      [{ view: "void", ladder, match: id }, ".seats"],
      [{ view: "amend", ladder, match: id }, ".member"],
      [{ view: "void-player", ladder, player: "ann" }, "main .name"],
      [{ view: "job", ladder, job: job.id }, ".facts"],
      [{ view: "compare", ladder, beside: "relay" }, ".folding"],
      [{ view: "rules", ladder }, ".mirror"],
      [{ view: "history", ladder }, ".changes"],
      [{ view: "payouts", ladder }, ".eyebrow"],
      [{ view: "new-ladder" }, "main select"],
      [{ view: "ledger" }, ".brand"],
      [{ view: "keys" }, ".folding"],
      [{ view: "webhooks" }, ".webhook:has(.note)"],
      [{ view: "audit" }, ".audit"],
      [{ view: "site" }, ".preview"],
    );
  });

  async function tour(
    page: Page,
    go: (address: string) => Promise<unknown>,
    check: () => Promise<void>,
  ) {
    await open(page, server.adminKey);
    for (const [query, shown] of views) {
      await go(`/console?${new URLSearchParams(query).toString()}`);
      await page.locator(".shell h1").waitFor();
      await shows(page.locator(shown), awkward);
      await page.waitForFunction(() => !document.querySelector(".loading"));
      assert.equal(await page.locator("#x, .failed").count(), 0);
      await assertFits(page);
      // The editor's text area has to wrap as the copy under it does.
      const hidden = await page
        .locator("textarea")
        .evaluateAll(
          (areas) => areas.filter((area) => area.scrollHeight > area.clientHeight).length,
        );
      assert.equal(hidden, 0);
      await assertAccessible(page);
      await check();
    }
  }

  test("has an address, a title of its own, and names as text", async (page) => {
    const load = (address: string) => page.goto(address);
    await tour(page, load, async () => {
      const heading = (await page.locator("h1").textContent()) ?? "";
      await page.waitForFunction((start) => document.title.startsWith(start), heading);
    });
  });

  test(
    "fits a phone, in Japanese and in the dark",
    async (page) => {
      // As the Back button does, which is quicker than loading the page again.
      const step = (address: string) =>
        page.evaluate((to) => {
          history.pushState(null, "", to);
          dispatchEvent(new PopStateEvent("popstate"));
        }, address);
      await tour(page, step, async () => {
        const own = await page.locator("main :is(h1, h2, thead th, .button)").allTextContents();
        // Users' words and ids are the only ones that may be without Japanese.
        const users = /^$|WWW|coins/;
        assert.deepEqual(
          own.filter((text) => !/[ぁ-ヿ一-龠]/.test(text) && !users.test(text)),
          [],
        );
      });
      const keys = page.getByRole("link", { name: "キー", exact: true });
      assert.equal(await keys.count(), 0);
      await page.getByRole("button", { name: "メニュー" }).tap();
      await keys.tap();
      await shows(page.locator("h1"), "キー");
      await keys.waitFor({ state: "hidden" });
    },
    { ...phone, locale: "ja-JP", colorScheme: "dark" },
  );
});
