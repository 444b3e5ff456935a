import assert from "node:assert/strict";
import { shows } from "banzuke-web/tests/support/browser";
import { assertUsable, type Player } from "./player";
import { queue, suite } from "./stage";

const twoBots = { "up_to = 3": "up_to = 2" };

suite("Daifugo", (test) => {
  test("a full set against bots, in Japanese, reaches the leaderboard", async (stage) => {
    await stage.open();
    const ann = await stage.member("<b>杏</b>", { locale: "ja" });
    await shows(ann.page.locator(".member h2"), "<b>杏</b>");
    await shows(ann.page.locator(".grade"), "3級700 pt");
    await assertUsable(ann);
    await ann.button("ランク戦を始める").tap();
    await ann.turn();
    await shows(ann.page.locator(".seat"), "ボット1・v2");
    await assertUsable(ann);
    await ann.playOn();
    await ann.outcome.waitFor();
    await assertUsable(ann);
    assert.equal(await ann.button("リプレイを見る").count(), 0);

    const { scores, you } = await ann.sees(({ phase }) => phase === "over");
    assert.deepEqual(
      scores.map((game) => [...game].sort()),
      Array(4).fill([0, 2, 4, 6]),
    );
    const exchanged = ann.views.filter(
      ({ phase, game }) => phase === "playing" && game?.gave.length && game.received.length,
    );
    assert.deepEqual([...new Set(exchanged.map((view) => view.scores.length))], [1, 2, 3]);

    const shown = (await ann.outcome.textContent()) ?? "";
    const seat = (await stage.onLeaderboard(ann)).players[you];
    assert.deepEqual(
      seat?.game_scores,
      scores.map((game) => game[you]),
    );
    const change = [11, 4, -4, -11][(seat.place ?? 0) - 1] ?? 0;
    const signed = change > 0 ? `\\+${change}` : `−${-change}`;
    assert.match(
      shown,
      new RegExp(`^${seat.place ?? 0}位.*${change > 0 ? 3 : 4}級${700 + change} pt`),
    );
    assert.match(
      shown,
      new RegExp(`順位点.*×1.5.*ボットと同卓 ×0.25.*700 → ${700 + change}${signed}$`),
    );
  });

  test("the waiting room shows the bots' schedule, and can be left", async (stage) => {
    await stage.open({ 'after = "0s", up_to = 3': 'after = "90s", up_to = 1' });
    await stage.api.call("PUT", "/v1/players/ann", { name: "Annie" });
    const ann = await stage.member("ann");
    await ann.button("Play ranked").tap();
    await shows(ann.page.locator(".chairs"), "AnnieBot from 1:30Waiting…Waiting…");
    await assertUsable(ann);
    await ann.button("日本語").tap();
    await ann.page.reload();
    await shows(ann.page.locator("h2"), "待合室");
    await ann.button("キャンセル").tap();
    await ann.button("ランク戦を始める").waitFor();
  });

  test("players go by their names, and the ladder sets a passphrase's limits", async (stage) => {
    await stage.open({ 'script = "hiragana", max_length = 6': "max_length = 3" });
    await stage.api.call("PUT", "/v1/players/ann", { name: "<i>杏</i>" });
    const [ann, bob] = await Promise.all([stage.member("ann"), stage.member("bob")]);
    await bob.button("Open a room").tap();
    await shows(bob.page.getByRole("dialog"), "Up to 3 characters.");
    await bob.page.getByRole("textbox", { name: "Passphrase" }).fill("four");
    await bob.button("Open").tap();
    await shows(bob.alert, "A passphrase is up to 3 characters.");

    await ann.button("Open a room").tap();
    await ann.button("Open").tap(); // with the passphrase that the page suggests
    await shows(ann.page.locator(".chairs"), "<i>杏</i>");
    await shows(bob.page.locator(".room"), "<i>杏</i>");
    await ann.button("Leave the room").tap();
    await queue(ann);
    await shows(ann.page.locator(".seat"), "<i>杏</i>");
    await ann.button("Concede").tap();
    await ann.page.getByRole("dialog").getByRole("button", { name: "Concede" }).tap();
    await shows(ann.page.locator(".places"), "<i>杏</i>");
  });

  test("the host checks what a changed page sends", async (stage) => {
    await stage.open();
    const [ann, eve] = await Promise.all([stage.member("ann"), stage.member("eve")]);
    await queue(ann);
    const { id } = await stage.liveMatch();
    const { game, seats, you } = await ann.sees((view) => view.seats[view.you]?.ms_left);
    const turn = seats[you]?.turn ?? 0;
    const [own] = game?.hand ?? [];
    const theirs = ["3", "4", "5", "6"]
      .flatMap((rank) => ["S", "H", "D", "C"].map((suit) => rank + suit))
      .find((card) => !game?.hand.includes(card));
    const moves = [
      { turn, cards: [theirs] },
      { turn: turn - 1, cards: [own] },
      { turn, cards: [own, own] },
      { turn, cards: ["1S"] },
      { cards: [] },
    ];
    assert.deepEqual(await ann.answersTo(id, [...moves.map((move) => JSON.stringify(move)), "{"]), [
      ...["table", "not_in_hand", "not_your_turn"],
      ...["invalid", "invalid", "invalid", "malformed"],
    ]);
    assert.deepEqual(await eve.answersTo(id, []), ["match_not_found"]);
    assert.equal((await ann.hand()).length, game?.hand.length);
    await ann.turn();
  });

  test("friends meet by a passphrase; hands are private; an illegal move; a concede", async (stage) => {
    await stage.open();
    const friends = await Promise.all(["ann", "bob", "cat", "dan"].map((id) => stage.member(id)));
    const [ann, bob, cat, dan] = friends as [Player, Player, Player, Player];
    const enter = async (player: Player, passphrase: string) => {
      await player.page.getByRole("textbox", { name: "Passphrase" }).fill(passphrase);
      await player.page.keyboard.press("Enter");
    };
    await ann.button("Open a room").tap();
    await enter(ann, "cherry");
    await shows(ann.alert, "A passphrase is up to 6 hiragana.");
    await enter(ann, "さくら");
    const link = await ann.page.getByLabel("Link for your friends").inputValue();
    for (const guest of [cat, dan]) {
      await guest.page.goto(link);
      await guest.page.getByRole("dialog").getByRole("button", { name: "Join" }).tap();
    }
    await shows(ann.page.locator(".chairs"), /cat.*dan|dan.*cat/);
    await bob.button("Join").tap();
    await enter(bob, "もみじ");
    await shows(bob.alert, "That is not the passphrase.");
    await enter(bob, "サクラ");

    const known: string[] = [];
    for (const friend of friends) {
      await friend.sees(({ game }) => game);
      known.push(...new Set(JSON.stringify(friend.views).match(/"(\w\d?[SHDC]|joker\d)"/g)));
    }
    assert.deepEqual([known.length, new Set(known).size], [54, 54]);

    const leader = friends.find(({ views }) => views.at(-1)?.game?.hand.includes("3D"));
    assert(leader);
    const hand = await leader.hand();
    for (const card of [0, 8]) await leader.cards.nth(card).tap();
    await leader.button("Play").tap();
    await shows(leader.prompt, "Play cards of one rank, or three or more of a suit in sequence.");
    assert.deepEqual(await leader.hand(), hand);
    await leader.cards.nth(8).tap();

    const corner = await bob.button("Concede").boundingBox();
    assert(corner && corner.y < 50 && corner.x + corner.width > 340, "it is at the top right");
    await bob.button("Concede").tap();
    await shows(bob.page.getByRole("dialog"), "You take last place, and lose 15 more points.");
    await bob.button("Keep playing").tap();
    for (const friend of friends) await friend.playOn("Game 2/4");
    await shows(bob.page.locator("h1"), "Game 2/4");
    await stage.liveMatch(({ games_played }) => games_played === 1);
    await bob.button("Concede").tap();
    await bob.page.getByRole("dialog").getByRole("button", { name: "Concede" }).tap();

    for (const friend of friends) await shows(friend.outcome, "A player conceded");
    await shows(bob.outcome, /^4th place.*Penalty for leaving −15/);
    const match = await stage.onLeaderboard(bob);
    assert.equal(match.reason, "concede");
    await stage.onLeaderboard(cat);
    await ann.button("Play again").tap();
    await ann.hand();
  });

  test("the AI moves for an absent player, who resumes within the grace", async (stage) => {
    await stage.open(twoBots, "--absent-ms", "300");
    const [ann, bob] = await Promise.all([stage.member("ann"), stage.member("bob")]);
    await queue(ann, bob);
    const { you } = await bob.sees(({ game }) => game);
    await bob.page.goto("about:blank");
    await shows(ann.seatOf(bob), "Away");
    await ann.playOn("Game 2/4");
    await ann.sees(({ seats }) => seats[you]?.stood_in);
    await stage.liveMatch(({ players }) => !players[you]?.connected);

    await bob.page.goto("/");
    await bob.hand();
    await stage.liveMatch(({ players }) => players[you]?.connected);
    await Promise.all([ann.playOn(), bob.playOn()]);
    await bob.outcome.waitFor();
    assert.equal((await stage.onLeaderboard(bob)).players[you]?.exit, null);
  });

  test("a player who leaves for good is played by the AI, and comes last", async (stage) => {
    await stage.open({ ...twoBots, 'grace = "5m"': 'grace = "1s"' });
    const [ann, bob] = await Promise.all([stage.member("ann"), stage.member("bob")]);
    await queue(ann, bob);
    await bob.page.goto("about:blank");
    await ann.playOn("Game 2/4");
    await shows(ann.seatOf(bob), "AI playing");
    await bob.page.goto("/");
    await shows(bob.alert, "the AI has your seat");
    await ann.playOn();
    await shows(bob.outcome, /^4th place.*Penalty for leaving −15/);
    const { players } = await stage.onLeaderboard(bob);
    assert.equal(players.find(({ player }) => player === "bob")?.exit, "disconnect");
    await stage.onLeaderboard(ann);
  });

  test("a set outlasts a reload, a restart of the host, and Banzuke being down", async (stage) => {
    await stage.open();
    const ann = await stage.member("ann");
    await queue(ann);
    await ann.playOn("Game 2/4");
    const first = (await ann.sees(({ scores }) => scores.length === 1)).scores[0];
    await stage.liveMatch(({ games_played }) => games_played === 1);
    ann.views.length = 0;
    await stage.startHost();
    await ann.sees(({ scores, game }) => scores.length === 1 && game);
    await ann.playOn("Game 4/4");
    await shows(ann.page.locator("h1"), "Game 4/4");
    await ann.turn();
    const hand = await ann.hand();

    await stage.stopBanzuke();
    await shows(ann.alert, "Play on: the result is kept until it is back.");
    await ann.page.reload();
    assert.deepEqual(await ann.hand(), hand);
    await ann.playOn();
    await shows(ann.prompt, "The set is over. Waiting for the result…");
    const { scores } = await ann.sees(({ phase }) => phase === "over");
    assert.deepEqual(scores[0], first);

    await stage.startBanzuke();
    await ann.outcome.waitFor();
    const { players } = await stage.onLeaderboard(ann);
    assert.deepEqual(
      players.map(({ game_scores }) => game_scores),
      players.map((_, seat) => scores.map((game) => game[seat])),
    );
  });

  test("an expired token is replaced, and an expired sign-in is explained", async (stage) => {
    await stage.open({}, "--session-s", "0");
    const ann = await stage.visitor("ann");
    await assertUsable(ann);
    await ann.signIn();
    await shows(ann.alert, "Your sign-in has expired.");
    await ann.signIn("a guess");
    await shows(ann.alert, "That name is taken, and this is not its password.");

    await stage.startHost("--token-s", "0");
    const post = async (path: string, data: object) =>
      (await (await ann.page.request.post(path, { data })).json()) as { token: string };
    const session = await post("/members/sign-in", { name: "ann", password: "open sesame" });
    const stale = await post("/members/token", { session: session.token });
    await stage.startHost();

    // Banzuke is given it first, and then the table.
    let served = 0;
    const serveStale = () =>
      ann.page.route("/members/token", (route) => route.fulfill({ json: (served++, stale) }), {
        times: 1,
      });
    await serveStale();
    await ann.signIn();
    await ann.button("Play ranked").waitFor();
    await serveStale();
    const refusals: string[] = [];
    ann.page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => refusals.push(String(payload))),
    );
    await queue(ann);
    assert.equal(served, 2);
    assert.match(refusals[0] ?? "", /"unauthorized".*has expired/);
  });
});
