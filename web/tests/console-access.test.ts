import assert from "node:assert/strict";
import type { Site } from "../src/shared/types";
import {
  announced,
  dialog,
  field,
  makeKey,
  menu,
  open,
  press,
  refusedAt,
  signIn,
} from "./console-support";
import { assertAccessible, shows } from "./support/browser";
import { card, link, row, TestLadder } from "./support/ladders";
import { suite } from "./support/suite";

suite("The console's sign-in, keys, log and settings", ({ server, test }) => {
  const statusOf = async (key: string) =>
    (await fetch(`${server.url}/v1/session`, { headers: { Authorization: `Bearer ${key}` } }))
      .status;

  test(
    "takes an admin's key alone, and keeps it for the tab alone",
    async (page) => {
      await page.goto("/console?view=ledger");
      const key = field(page, "Admin key");
      for (const [typed, reason] of [
        ["", "Paste your admin key"],
        ["admin", "not known"],
        ["かぎ", "not known"],
        [server.hostKey, "not an admin's"],
      ] as const) {
        await signIn(page, typed);
        await refusedAt(key, reason);
      }
      await assertAccessible(page);
      await signIn(page, ` BANZUKE_ADMIN_KEY=${server.adminKey} `);
      await shows(page.locator("main"), "No currency has been issued");
      await page.reload();
      await shows(page.locator("h1"), "Ledger");
      assert(!JSON.stringify(await page.context().storageState()).includes(server.adminKey));
      const other = await page.context().newPage();
      await other.goto("/console");
      await field(other, "Admin key").waitFor();

      await press(page, "Sign out");
      await shows(page.getByRole("alert"), "You have signed out");
      assert(
        !(await page.evaluate(() => JSON.stringify(sessionStorage))).includes(server.adminKey),
      );
    },
    { expectedErrors: /status of 401/ },
  );

  test(
    "takes the one-time link once, and out of the address at once",
    async (page) => {
      const address = await server.logged(/(\/console#link=\w+)\s/);
      const asked = page.waitForRequest((request) => request.method() === "POST");
      await page.goto(address);
      await asked;
      assert.equal(await page.evaluate(() => location.hash), "");
      await shows(card(page, "Latest changes"), "Signed in with the one-time link");
      const key = await page.evaluate(() => sessionStorage.getItem("banzuke.console.key") ?? "");
      assert.equal(await statusOf(key), 200);
      const ended = page.waitForResponse((reply) => reply.request().method() === "DELETE");
      await press(page, "Sign out");
      await ended;
      assert.equal(await statusOf(key), 401);
      await page.goto(address); // the same page, so only its fragment changes
      await shows(page.getByRole("alert"), "has been used or has expired");
    },
    { expectedErrors: /status of 401/ },
  );

  test(
    "keeps an edit when the session ends, and asks before signing out discards it",
    async (page) => {
      await open(page, await makeKey(server, "leaver"), { view: "rules", ladder: "duel" });
      const editor = page.locator("textarea");
      const edited = `${await editor.inputValue()}# not saved yet\n`;
      await editor.fill(edited);
      await server.call("DELETE", "/v1/keys/leaver");
      await press(page, "Review changes");
      await shows(page.getByRole("alert"), "Your session has ended");
      await page.reload();
      await signIn(page, server.adminKey);
      assert.equal(await editor.inputValue(), edited);

      await press(page, "Sign out");
      await press(dialog(page), "Sign out");
      await signIn(page, server.adminKey);
      assert.doesNotMatch(await editor.inputValue(), /not saved yet/);
    },
    { expectedErrors: /status of 401/ },
  );

  test(
    "keeps a dialog's entry when the session ends",
    async (page) => {
      await open(page, await makeKey(server, "hasty"), { view: "keys" });
      await press(page, "Make a key");
      await field(dialog(page), "Name").fill("half typed");
      await server.call("DELETE", "/v1/keys/hasty");
      await press(page, "Make the key");
      await shows(page.getByRole("alert"), "Your session has ended");
      await signIn(page, server.adminKey);
      assert.equal(await field(dialog(page), "Name").inputValue(), "half typed");
    },
    { expectedErrors: /status of 401/ },
  );

  test("shows a limited key only what it may use", async (page) => {
    await new TestLadder(server, "duel").play(["ann", "bob"]);
    await open(page, await makeKey(server, "club", ["duel"]));
    assert.deepEqual(await page.locator("main h2").allTextContents(), ["Ranked duel"]);
    assert.deepEqual(await page.locator("nav a").allTextContents(), [
      "Overview",
      "Live",
      "Players",
      "Enter a result",
      "Corrections",
      "Fair play",
      "Tournaments",
      "Seasons",
      "Rules",
      "Payouts",
      "Import and export",
    ]);
    assert.equal(await link(page, "New ladder").count(), 0);
    await menu(page, "Players");
    await link(page, "ann").click();
    await shows(card(page, "Recent matches"), "+20");
    await shows(card(page, "Conduct"), "In good standing");
    assert.deepEqual(await page.locator("main h2").allTextContents(), [
      "Standing",
      "Adjust the standing",
      "Recent matches",
      "Conduct",
    ]);
    for (const query of ["view=keys", "view=live&ladder=stakes"]) {
      await page.goto(`/console?${query}`);
      await shows(page.locator("main"), "Your key does not reach this page");
    }
  });

  test(
    "makes, limits and revokes a key, and shows its secret once",
    async (page) => {
      await makeKey(server, "taken");
      await open(page, server.adminKey, { view: "keys" });
      await press(page, "Make a key");
      await field(dialog(page), "Name").fill("taken");
      await press(page, "Make the key");
      await refusedAt(field(dialog(page), "Name"), "Choose another");
      await field(dialog(page), "Name").fill("eu/1");
      await press(page, "Make the key");
      const secret = await field(page, "Secret key").inputValue();
      await press(page, "Copy");
      await shows(dialog(page).getByRole("status"), "Copied");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), secret);
      await assertAccessible(page);
      await press(page, "I have copied it");
      await shows(row(page, "eu/1"), "Game serverAll ladders");
      assert.equal(await field(page, "Secret key").count(), 0);
      assert(!(await page.evaluate(() => JSON.stringify(sessionStorage))).includes(secret));

      await press(page, "Change eu/1");
      await field(page, "Admin").check();
      await field(page, "Only some").check();
      await press(page, "Save");
      await shows(dialog(page), "Choose at least one ladder");
      await field(page, "Stakes table").check();
      await assertAccessible(page);
      await press(page, "Save");
      await shows(row(page, "eu/1"), "AdminStakes table");
      assert.deepEqual(await server.call("GET", "/v1/session", undefined, secret), {
        name: "eu/1",
        role: "admin",
        ladders: ["stakes"],
      });

      await press(page, "Revoke eu/1");
      await press(dialog(page), "Revoke");
      await shows(row(page, "eu/1"), "Revoked");
      assert.equal(await statusOf(secret), 401);
    },
    { expectedErrors: /status of 409/, permissions: ["clipboard-read", "clipboard-write"] },
  );

  test("tells the audit log in words, a page at a time", async (page) => {
    const transfer = (id: string, amount: number) =>
      server.call("POST", "/v1/players/ann/wallet/transfers", {
        id,
        amount,
        currency: "coins",
        reason: `for ${id}`,
      });
    const { id } = await new TestLadder(server, "standard").play(["cat", "dan"]);
    await makeKey(server, "judge");
    await server.call("PUT", "/v1/keys/judge", { role: "host", ladders: ["duel"] });
    for (let at = 1; at <= 25; at++) await transfer(`t${at}`, 1000);
    await transfer("fee", -1500);
    await open(page, server.adminKey, { view: "audit" });
    const rows = page.locator("tbody tr");
    await shows(rows.first(), "adminDebited 1,500 coins from annReason: for fee");
    assert.equal(await rows.count(), 25);
    await link(page, "Next page").click();
    await shows(rows.first(), /Credited 1,000 coins to annReason: for t1$/);
    await page.reload();
    await shows(rows, "Changed what the key judge may doRole: Game serverLadders: duel");
    await shows(rows, `Recorded the result of ${id}Standard`);

    await menu(page, "Ledger");
    await shows(row(page, "Players' wallets"), "23,500");
    await shows(row(page, "Issued"), "23,500");
    await shows(card(page, "coins"), /^coinsBalanced/);
  });

  test("sets the site's name, logo, colour and first ladder", async (page) => {
    await open(page, server.adminKey, { view: "site" });
    const upload = (buffer: Buffer) =>
      page
        .locator("[type=file]")
        .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
    await field(page, "Site name").fill("Kitsune <b>Cup</b>");
    await upload(Buffer.from("not a picture"));
    await refusedAt(page.locator("[type=file]"), "not a PNG");

    const noise = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
      const pixels = new ImageData(300, 300);
      let state = 1;
      pixels.data.set(pixels.data.map(() => (state = (state * 48271) % 2147483647) % 256));
      canvas.getContext("2d")?.putImageData(pixels, 0, 0);
      return canvas.toDataURL().split(",")[1] ?? "";
    });
    assert(noise.length > 200_000, "The picture is too large to be stored as it is");
    await upload(Buffer.from(noise, "base64"));
    await card(page, "Preview").getByRole("img").waitFor();
    await field(page, "Accent colour").fill("blue");
    await field(page, "First ladder").selectOption("duel");
    await press(page, "Save");
    await refusedAt(field(page, "Accent colour"), "Enter a colour");
    await field(page, "Accent colour").fill("1f6feb");
    await press(page, "Save");
    await announced(page, "saved");
    await shows(page.locator("header .brand"), "Kitsune <b>Cup</b>");
    const { logo, ...rest } = await server.call<Site>("GET", "/v1/site");
    assert.deepEqual(rest, { name: "Kitsune <b>Cup</b>", accent: "#1F6FEB", ladder: "duel" });
    assert.equal(await page.locator("header img").getAttribute("src"), logo);

    await press(page, "Remove the logo");
    await press(page, "Save");
    await page.locator("header img").waitFor({ state: "detached" });
  });

  test(
    "says what to do when a page does not exist or the server is down",
    async (page) => {
      await open(page, server.adminKey, { view: "live", ladder: "nowhere" });
      await shows(page.locator("main"), "There is no such page or ladder");
      await server.stop();
      await menu(page, "Rules");
      await shows(page.getByRole("alert"), "The server did not answer");
      await server.start();
      await press(page, "Try again");
      await shows(page.locator(".dock"), "is in force");
    },
    { expectedErrors: /status of 404|net::ERR_/ },
  );
});
