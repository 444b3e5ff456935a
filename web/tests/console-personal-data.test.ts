import assert from "node:assert/strict";
import { announced, dialog, field, menu, open, press, refusedAt } from "./console-support";
import { assertAccessible, assertFits, saved, shows } from "./support/browser";
import { button, card, link, rename, TestLadder } from "./support/ladders";
import { phone, suite } from "./support/suite";

suite("A player's data in the console", ({ server, seed, test }) => {
  const duel = new TestLadder(server, "duel");
  const pageOf = (player: string) => ({ view: "player", ladder: "duel", player });
  const awkward = "eu/7 & 杏";

  seed(async () => {
    await duel.play(["ann", "bob"]);
    await duel.play([awkward, "bob"]);
    await rename(server, awkward, "Anzu");
  });

  test("lists what operators did to this player alone, as they do it", async (page) => {
    await duel.set("bob", { rating: 900, reason: "not about her" });
    await open(page, server.adminKey, pageOf("ann"));
    const changes = card(page, "Changes by operators");
    const rows = changes.locator("tbody tr");
    await shows(changes, "No operator has changed anything");
    const form = card(page, "Adjust the standing");
    await field(form, "Rating").fill("1300");
    await field(form, "Reason").fill("<b>moved in</b>");
    await press(form, "Adjust");
    await shows(rows, /Adjusted the standing of ann.*Reason: <b>moved in<\/b>Ranked duel/);
    await field(page, "Amount").fill("50");
    await press(page, "Credit the wallet");
    await shows(rows.first(), "Credited 50 coins to ann");
    assert.equal(await rows.count(), 2);

    for (let step = 1; step < 10; step++) await duel.set("ann", { rating: 1300 + step });
    await page.reload();
    await changes.getByRole("link", { name: "Next page" }).click();
    await shows(rows.first(), "moved in");
    await field(page, "Display name").fill("Ann");
    await press(page, "Save name");
    await shows(rows.first(), "Changed the name of ann");
  });

  test("downloads the export", async (page) => {
    await open(page, server.adminKey, pageOf(awkward));
    const [name, bytes] = await saved(page, () => press(page, "Download the export"));
    assert.match(name, /^player-eu.7.*\.json$/);
    assert.deepEqual(
      JSON.parse(String(bytes)),
      await server.call("GET", `/v1/players/${encodeURIComponent(awkward)}/export`),
    );
  });

  test(
    "erases a player once their id is typed and they are free",
    async (page) => {
      const tickets = "/v1/ladders/duel/tickets";
      const ticket = await server.call<{ id: string }>("POST", tickets, { player: awkward });
      await open(page, server.adminKey, pageOf(awkward));
      await press(page, "Erase this player");
      await shows(dialog(page), /cannot be undone.*What goes.*standings.*What stays.*backups/);
      const typed = field(page, "Type the player's id to confirm");
      await typed.fill("Anzu");
      await press(page, "Erase for good");
      await refusedAt(typed, "not the player's id");
      await assertAccessible(page);
      await typed.fill(awkward);
      await press(page, "Erase for good");
      await shows(dialog(page).getByRole("alert"), "in a queue, room, party or match");

      await server.call("DELETE", `${tickets}/${ticket.id}`);
      await press(page, "Erase for good");
      await announced(page, "The player is erased");
      await shows(page.locator("h1"), "Erased player");
      await shows(
        card(page, "Changes by operators"),
        /Erased a player, whose alias is erased:.*Changed the name of erased:/,
      );
      assert.deepEqual(await page.locator("main h2").allTextContents(), [
        "Wallet",
        "Changes by operators",
      ]);
      await menu(page, "Players");
      await link(page, "bob").waitFor();
      assert.equal(await link(page, "Anzu").count(), 0);
    },
    { expectedErrors: /status of 40[49]/ },
  );

  test(
    "says in Japanese, on a phone, that there is nobody to erase",
    async (page) => {
      await open(page, server.adminKey, { ...pageOf("nobody"), lang: "ja" });
      await shows(card(page, "運営による変更"), "運営の操作はありません");
      await button(page, "このプレイヤーを消去").click();
      await shows(dialog(page), /消えるもの.*残るもの/);
      await dialog(page).getByRole("textbox").fill("nobody");
      await press(page, "完全に消去");
      await shows(dialog(page).getByRole("alert"), "この ID のデータはありません");
      await assertFits(page);
    },
    { ...phone, expectedErrors: /status of 404/ },
  );
});
