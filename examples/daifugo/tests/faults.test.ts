import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { assertAccessible, assertFits, shows } from "banzuke-web/tests/support/browser";
import type { Player } from "./player";
import { queue, type Stage, suite } from "./stage";

const impatient = 'host_timeout = "5s"\nstart_timeout = "5m"';
const givenUp = "It will be cancelled shortly, at no cost to you.";

async function assertFreedAtNoCost({ outcome, page }: Player): Promise<void> {
  await shows(outcome, "The table stopped answering. Nobody lost anything.");
  await page.getByRole("button", { name: "To the lobby" }).tap();
  await shows(page.locator(".grade"), "700 pts");
}

async function assertRecordedAsPlayed(stage: Stage, player: Player): Promise<void> {
  await player.outcome.waitFor();
  const { scores, you } = await player.sees(({ phase }) => phase === "over");
  const seat = (await stage.onLeaderboard(player)).players[you];
  assert.deepEqual([seat?.exit, seat?.game_scores], [null, scores.map((game) => game[you])]);
}

suite("Daifugo's faults", (test) => {
  test("games are kept through a stranger's answer, a 403 and a 401", async (stage) => {
    await stage.open();
    const ann = await stage.member("ann");
    await queue(ann);
    await stage.stopBanzuke();
    let answer = { status: 404, body: "<h1>Not here</h1>" };
    const proxy = createServer((_, reply) => reply.writeHead(answer.status).end(answer.body));
    await once(proxy.listen(Number(new URL(stage.api.url).port), "127.0.0.1"), "listening");
    try {
      await ann.playOn();
      await stage.hostLogs(/report on match .* sent again: .*not as a Banzuke server does/);
      const problem = { status: 403, code: "forbidden", detail: "not on this ladder" };
      answer = { status: 403, body: JSON.stringify(problem) };
      await stage.hostLogs(/report on match .* sent again: not on this ladder/);
    } finally {
      proxy.close();
      proxy.closeAllConnections();
    }
    await stage.startBanzuke("another-key-than-the-one-that-the-host-has");
    await stage.hostLogs(
      /not on this ladder.*(report on match \S+ will be sent again: (?!not on))/s,
    );
    await stage.startBanzuke();
    await assertRecordedAsPlayed(stage, ann);
  });

  test("a set that a restored Banzuke refuses is cancelled at no cost", async (stage) => {
    await stage.open({ "games = 4": `games = 4\n${impatient}` });
    const ann = await stage.member("ann");
    await queue(ann);
    const { id } = await stage.liveMatch();
    const absence = { player: "ann", connected: false };
    await stage.api.call("POST", `/v1/ladders/daifugo/matches/${id}/presence`, absence);
    const restore = stage.backUp();
    await ann.playOn("Game 2/4");
    await stage.liveMatch(({ games_played }) => games_played === 1);
    await restore();
    await ann.playOn();
    await stage.hostLogs(/left to time out at no cost: game: the match is playing game 1/);
    await stage.liveMatch(({ players }) => players.every(({ connected }) => connected));
    await shows(ann.page.getByRole("status"), givenUp);
    await ann.page.reload();
    await shows(ann.page.getByRole("status"), givenUp);
    assert.equal(await ann.button("Concede").count(), 0);
    await assertFits(ann.page);
    await assertAccessible(ann.page);
    await assertFreedAtNoCost(ann);
  });

  test("a set of five games is not started, or else is given up after four", async (stage) => {
    await stage.open({ "games = 4": `games = 5\n${impatient}` });
    const ann = await stage.member("ann");
    await ann.button("Play ranked").tap();
    await stage.hostLogs(/cannot start match .*: the ladder must have 4 sides of 1 and 4 games/);
    assert.equal((await stage.liveMatch()).state, "open");

    // The match keeps its five games, which the host can no longer read.
    await stage.setRules({});
    await stage.startHost();
    await ann.playOn();
    await stage.hostLogs(/left to time out at no cost: its rules ask for more than 4 games/);
    await shows(ann.page.getByRole("status"), givenUp);
    await assertFreedAtNoCost(ann);
  });

  test("a last game that was never delivered is played again", async (stage) => {
    await stage.open();
    const ann = await stage.member("ann");
    await queue(ann);
    await ann.playOn("Game 4/4");
    await stage.liveMatch(({ games_played }) => games_played === 3);
    await stage.stopBanzuke();
    await ann.playOn();
    await shows(ann.prompt, "The set is over. Waiting for the result…");

    const retried = ann.page.waitForEvent("websocket", (socket) => socket.url().endsWith("/table"));
    await stage.startHost();
    await retried;
    await shows(ann.alert, "The ranking server cannot be reached.");
    ann.views.length = 0;
    await stage.startBanzuke();
    await assertRecordedAsPlayed(stage, ann);
    assert.equal(ann.views[0]?.scores.length, 3);
  });

  test("a chosen card is let go when a restarted host deals another hand", async (stage) => {
    await stage.open();
    const ann = await stage.member("ann");
    await queue(ann);
    await ann.turn();
    await ann.cards.first().tap();
    const chosen = ann.page.locator(".hand [aria-pressed=true]");
    await chosen.first().waitFor();
    do {
      ann.views.length = 0;
      await stage.startHost();
      await ann.sees(({ seats, you }) => seats[you]?.ms_left);
      await ann.turn();
    } while ((await chosen.count()) > 0);
    assert(await ann.button("Play").isDisabled());
  });
});
