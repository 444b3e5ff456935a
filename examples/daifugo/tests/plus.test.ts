import assert from "node:assert/strict";
import { shows } from "banzuke-web/tests/support/browser";
import { assertUsable } from "./player";
import { queue, suite } from "./stage";

const readyCheck = 'ready_check = { within = "5m", cooldown = "1h" }';
const sections = `
[plans]
premium = { name = "Premium" }
[tier_rooms]
jade = { name = "Jade Room", from_grade = "3-kyu", by_place = [40, 20, -20, -40] }
throne = { name = "Throne Room", from_grade = "2-kyu", plan = "premium" }
[bans]
warn_at = 1
suspend_at = 2
[replays]
`;
const plus = { "[rooms]": `${readyCheck}\n${sections}\n[rooms]` };

suite("Daifugo with tier rooms, bans and replays", (test) => {
  test("a set in a tier room is watched again, move by move", async (stage) => {
    await stage.open(plus);
    const ann = await stage.member("<b>杏</b>");
    const { page } = ann;
    await shows(page.locator(".tier-room"), "Needs 2 kyu (100 more pts) · Needs the Premium plan");
    assert(await ann.button("Enter Throne Room").isDisabled());
    await assertUsable(ann);
    await ann.button("Enter Jade Room").tap();
    await shows(ann.alert, "A table is ready");
    await assertUsable(ann);
    await ann.button("Accept").tap();
    const dealt = await ann.hand();
    await ann.playOn();
    await shows(ann.outcome, /For your place [+−][24]0/);
    const { scores, you, seats } = await ann.sees(({ phase }) => phase === "over");

    await ann.button("Watch the replay").tap();
    const [said, move, rows] = [
      page.locator(".commentary"),
      page.locator(".stepper label"),
      page.locator(".hands li"),
    ];
    const held = () => page.locator(".hands .face").count();
    await shows(said, "The cards are dealt");
    assert.equal(await held(), 54);
    await shows(rows.nth(you), ann.name);
    assert.equal(await rows.nth(you).getByRole("img").getAttribute("aria-label"), dealt.join(", "));
    await ann.button("Next move").tap();
    await shows(said, "plays");
    assert.equal(await held(), 54 - (await page.locator(".pile .face").count()));
    await assertUsable(ann);
    await ann.button("Previous move").tap();
    await shows(move, "Move 0 of");

    for (const [game, points] of scores.entries()) {
      await page.keyboard.press("End");
      await shows(page.locator(".games [aria-pressed=true]"), `Game ${game + 1}`);
      await shows(rows, "Beggar");
      const titles = points.map((score) => ["Beggar", "Poor", "Rich", "Tycoon"][score / 2]);
      assert.deepEqual(await rows.locator(".tag").allTextContents(), titles);
      await page.keyboard.press(game % 2 ? "ArrowRight" : "PageDown");
    }
    const left = seats.reduce((sum, { cards }) => sum + cards, 0);
    assert.equal(await held(), left);
    await page.keyboard.press("PageUp");
    await shows(page.locator(".games [aria-pressed=true]"), "Game 3");
    await ann.button("日本語").tap();
    await ann.button("第2戦").tap();
    await page.getByRole("slider").fill("2");
    await shows(said, "カードを渡す");
    assert.equal(await held(), 54);
    await assertUsable(ann);
    await ann.button("結果に戻る").tap();
    await ann.outcome.waitFor();
  });

  test("a decline, a warning, a suspension and a ban are each explained", async (stage) => {
    await stage.open({ ...plus, "up_to = 3": "up_to = 2" });
    const [ann, bob] = await Promise.all([stage.member("ann"), stage.member("bob")]);
    for (const each of [ann, bob]) await each.button("Play ranked").tap();
    await ann.button("Accept").tap();
    await shows(ann.page.getByRole("status"), "Waiting for the others to accept");
    await bob.button("Decline").tap();
    await shows(bob.alert, "You did not accept a table, so you cannot queue until");
    assert(await bob.button("Play ranked").isDisabled());
    await shows(ann.page.locator(".waiting"), "You keep your place in the queue.");
    await ann.button("Cancel").tap();

    await stage.setRules({ "[rooms]": `${sections}\n[rooms]` });
    const concede = async () => {
      await ann.button("Concede").tap();
      await ann.page.getByRole("dialog").getByRole("button", { name: "Concede" }).tap();
    };
    await queue(ann);
    await concede();
    await shows(
      ann.alert,
      /You have 1 strike for leaving sets. At 2, you are suspended. The oldest/,
    );
    await ann.button("Watch the replay").waitFor();
    await assertUsable(ann);
    await ann.button("Play again").tap();
    await concede();
    await shows(ann.alert, /You are suspended until .*\d:\d\d.*You have 2 strikes/);
    assert(await ann.button("Play again").isDisabled());
    await ann.button("To the lobby").tap();
    await stage.api.call("POST", "/v1/ladders/daifugo/players/ann/ban", { reason: "<i>abuse</i>" });
    await shows(ann.alert, "You are banned for good. Reason: <i>abuse</i>");
    await assertUsable(ann);
  });
});
