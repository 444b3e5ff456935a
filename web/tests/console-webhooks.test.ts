import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { after } from "node:test";
import type { Webhook } from "banzuke-client";
import type { Page } from "playwright-core";
import { announced, dialog, field, menu, open, press, refusedAt } from "./console-support";
import { assertAccessible, shows } from "./support/browser";
import { card, TestLadder } from "./support/ladders";
import { suite } from "./support/suite";

interface Post {
  headers: IncomingHttpHeaders;
  body: string;
}

/** Takes the ends of matches. It refuses some, and asks for an hour's peace when it does. */
class Receiver {
  readonly refused = new Set<string>();
  readonly taken: (Post & { match: string })[] = [];
  readonly http = createServer((request, reply) => {
    void text(request).then((body) => {
      const match = (JSON.parse(body) as { data: { id: string } }).data.id;
      if (this.refused.has(match)) return reply.writeHead(503, { "Retry-After": "3600" }).end();
      this.taken.push({ match, body, headers: request.headers });
      this.http.emit("taken");
      return reply.end();
    });
  });

  get url(): string {
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  /** Waits for these matches, which must be all that came since the last call. */
  async gets(...matches: string[]): Promise<Post> {
    const signal = AbortSignal.timeout(15_000);
    while (this.taken.length < matches.length) await once(this.http, "taken", { signal });
    const posts = this.taken.splice(0);
    assert.deepEqual(
      posts.map(({ match }) => match),
      matches,
    );
    assert(posts[0]);
    return posts[0];
  }
}

function assertSigned({ headers, body }: Post, secret: string): void {
  const digest = createHmac("sha256", Buffer.from(secret.replace("whsec_", ""), "base64"))
    .update([headers["webhook-id"], headers["webhook-timestamp"], body].join("."))
    .digest("base64");
  assert.equal(headers["webhook-signature"], `v1,${digest}`);
}

async function copySecret(page: Page): Promise<string> {
  const secret = await field(page, "Signing secret").inputValue();
  await press(page, "I have copied it");
  return secret;
}

suite("The console's webhooks", ({ server, seed, test }) => {
  const receiver = new Receiver();
  const play = (id: string, ladder = "duel") =>
    new TestLadder(server, ladder).play(["ann", "bob"], { id });
  const put = (name: string, path = "/") =>
    server.call("PUT", `/v1/webhooks/${name}`, {
      url: receiver.url + path,
      types: ["match.ended"],
    });

  seed(() => once(receiver.http.listen(0, "127.0.0.1"), "listening"));
  after(() => {
    receiver.http.close();
    receiver.http.closeAllConnections();
  });

  test(
    "adds one, shows and replaces its secret, replays and deletes it",
    async (page) => {
      await open(page, server.adminKey, { view: "webhooks" });
      await shows(page.locator("main"), "There are no webhooks yet");
      await press(page, "Add a webhook");
      await put("taken");
      const form = dialog(page);
      await field(form, "Name").fill("taken");
      await field(form, "Address").fill("members");
      await press(form, "Add the webhook");
      await refusedAt(field(form, "Address"), "starts with https://");
      await field(form, "Address").fill(`${receiver.url}/private-path`);
      await press(form, "Add the webhook");
      await refusedAt(field(form, "Name"), "Choose another");
      await server.call("DELETE", "/v1/webhooks/taken");
      await field(form, "Name").fill("eu/site");
      for (const type of await form
        .getByRole("group", { name: "Events" })
        .getByRole("checkbox")
        .all())
        await type.uncheck();
      await form.getByLabel("Ended matches").check();
      await field(form, "Only some").check();
      await field(form, "Ranked duel").check();
      await assertAccessible(page);
      await press(form, "Add the webhook");
      const secret = await copySecret(page);
      await shows(card(page, "eu/site"), "EventsEnded matchesLaddersRanked duel");
      await play("elsewhere", "standard");
      await play("first");
      assertSigned(await receiver.gets("first"), secret);
      await press(page, "Show the secret: eu/site");
      assert.equal(await copySecret(page), secret);
      assert(!(await page.evaluate(() => JSON.stringify(sessionStorage))).includes(secret));

      await press(page, "Edit: eu/site");
      await field(form, "All ladders").check();
      await form.getByLabel("Replace the secret").check();
      await field(form, "Go on after event").fill("999");
      await press(form, "Save");
      await refusedAt(field(form, "Go on after event"), "past the latest event");
      await field(form, "Go on after event").fill("0");
      await press(form, "Save");
      const replaced = await copySecret(page);
      assert.notEqual(replaced, secret);
      assertSigned(await receiver.gets("elsewhere", "first"), replaced);

      await press(page, "Delete: eu/site");
      await press(form, "Delete");
      await shows(page.locator("main"), "There are no webhooks yet");
      await menu(page, "Audit log");
      const rows = page.locator("tbody tr");
      await shows(rows.first(), "Deleted the webhook eu/site");
      await shows(
        rows.nth(1),
        `the webhook eu/siteReceiver: ${receiver.url}Events: match.endedLadders: All laddersGoes on after event: 0New secret: yes`,
      );
    },
    { expectedErrors: /status of 422/ },
  );

  test("shows a failure, retries it, and skips only what is still undelivered", async (page) => {
    await put("site");
    for (const id of ["a", "b", "d"]) receiver.refused.add(id);
    for (const id of ["a", "b", "c", "d", "e"]) await play(id);
    await open(page, server.adminKey, { view: "webhooks" });
    const site = card(page, "site");
    const failure = async () => {
      await shows(site, /Failing.*has failed 1 time,.*next attempt.*answered 503/);
      return Number(/Event (\d+)/.exec((await site.locator(".note").textContent()) ?? "")?.[1]);
    };
    // As on coming back to the tab, which saves waiting for the next poll.
    const look = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    const nextFailure = async (seq: number) => {
      await look();
      await shows(site, new RegExp(`Event (?!${seq} )\\d+ has failed`));
      return failure();
    };
    const atA = await failure();
    await assertAccessible(page);

    receiver.refused.delete("a");
    await press(site, "Retry now: site");
    await receiver.gets("a");
    const atB = await nextFailure(atA);
    await press(site, "Skip this event: site");
    await shows(dialog(page), `Skip event ${atB}?`);
    await press(dialog(page), "Skip this event");
    await receiver.gets("c");
    await nextFailure(atB);

    // While the question is open, a colleague mends the receiver and moves it.
    await press(site, "Skip this event: site");
    receiver.refused.clear();
    await put("site", "/moved");
    await receiver.gets("d", "e");
    await look();
    await shows(site, "Up to date");
    await press(dialog(page), "Skip this event");
    await dialog(page).waitFor({ state: "detached" });
    await announced(page, "Delivery goes on");
    await play("f");
    await receiver.gets("f");
    const { url } = await server.call<Webhook>("GET", "/v1/webhooks/site");
    assert.equal(url, `${receiver.url}/moved`);
  });
});
