import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { announced, field, makeKey, menu, open, press, refusedAt } from "./console-support";
import { assertAccessible, assertFits, shows } from "./support/browser";
import { button, card } from "./support/ladders";
import { phone, suite } from "./support/suite";

suite("Importing and exporting in the console", ({ server, test }) => {
  const at = (ladder: string) => ({ view: "import", ladder });
  const choose = (page: Page, text: string | Buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "league.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  const standing = (ladder: string, player: string) =>
    server.call<{ name: string; rating: number; matches: number; wins: number }>(
      "GET",
      `/v1/ladders/${ladder}/players/${encodeURIComponent(player)}`,
    );
  const first = "date,winner,loser\n2026-03-01,<b>ann</b>,=1+1\n";

  test(
    "previews a file, imports it, syncs an edit, and exports the outcome",
    async (page) => {
      await open(page, server.adminKey, { view: "live", ladder: "duel" });
      await menu(page, "Import and export");
      await press(page, "Check the file");
      await refusedAt(field(page, "File"), "Choose a file");
      await choose(page, `${first}2026-03-02,cat,=1+1\n2026-03-03,cat,dan\n`);
      await press(page, "Check the file");
      const preview = card(page, "What would change");
      await shows(preview, /read as: 3 matches.*Added3.*<b>ann<\/b> #1/);
      await assert.rejects(standing("duel", "cat"));
      await assertAccessible(page);
      await press(page, "Import");
      await announced(page, "The file is imported");
      assert.equal((await standing("duel", "cat")).wins, 2);

      await choose(page, `${first}2026-03-02,=1+1,cat\n`);
      await press(page, "Check the file");
      await shows(page.getByRole("alert"), /changed nothing.*line 3.*--sync/);
      await page.getByLabel("Sync").check();
      await press(page, "Check the file");
      await shows(preview, /Amended1.*Voided1.*Voided.*cat #1, dan #2.*corrections move/);
      await press(page, "Import");
      await card(page, "What changed").waitFor();
      assert.equal((await standing("duel", "cat")).wins, 0);

      for (const [name, line] of [
        ["history", /^\uFEFFmatch,played_at,.*,'=1\+1,/s],
        ["board", /^\uFEFFrank,player,.*,'=1\+1,/s],
      ] as const) {
        const [download] = await Promise.all([
          page.waitForEvent("download"),
          press(page, `Download the ${name}`),
        ]);
        assert.match(await readFile(await download.path(), "utf8"), line);
      }
      await menu(page, "Audit log");
      await shows(page.locator("tbody"), /follow their file.*Imported matches.*Source: file-1/);
    },
    { expectedErrors: /status of 409/ },
  );

  test(
    "sends a file's own bytes and the options, with a limited key",
    async (page) => {
      await open(page, await makeKey(server, "clerk", ["standard"]), at("standard"));
      await choose(page, Buffer.from("date,winner,loser\n01/02/2026,Zoë,bob\n", "utf16le"));
      await press(page, "Check the file");
      await shows(page.getByRole("alert"), "--date-order");
      await page.getByText("More options").click();
      await field(page, "Date order").fill("dym");
      await press(page, "Check the file");
      await refusedAt(field(page, "Date order"), "is not dmy, mdy or ymd");
      await field(page, "Date order").fill("dmy");
      await press(page, "Check the file");
      await shows(card(page, "What would change"), /2026-0(2-01|1-31).*Zoë #1/);
      await field(page, "Date order").fill("mdy");
      assert.equal(await button(page, "Import").count(), 0, "a preview of other choices goes");
    },
    { expectedErrors: /status of 4(00|22)/ },
  );

  test(
    "imports starting ratings in Japanese, on a phone",
    async (page) => {
      await open(page, server.adminKey, { ...at("daifugo"), lang: "ja" });
      await choose(page, "player,name,rating\nu7,さくら,1450\n");
      await page.getByRole("radio", { name: "初期レート" }).check();
      await press(page, "ファイルを確認");
      await shows(card(page, "変更の予定"), /追加1.*名前を設定1/);
      await assertFits(page);
      await press(page, "インポート");
      await card(page, "変更の結果").waitFor();
      const { name, rating } = await standing("daifugo", "u7");
      assert.deepEqual([name, rating], ["さくら", 1450]);
    },
    phone,
  );
});
