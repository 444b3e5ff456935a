import { EventEmitter, once } from "node:events";
import { assertAccessible, assertFits } from "banzuke-web/tests/support/browser";
import type { Locator, Page } from "playwright-core";
import type { HostMessage, TableView } from "../web/protocol";

export async function assertUsable({ page }: Player): Promise<void> {
  await assertFits(page);
  await assertAccessible(page);
}

/** Someone at a browser. */
export class Player {
  readonly faults: string[] = [];
  /** All that the host has shown them. */
  readonly views: TableView[] = [];
  readonly #news = new EventEmitter();

  constructor(
    readonly name: string,
    readonly page: Page,
  ) {
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.faults.push(message.text());
    });
    page.on("websocket", (socket) => {
      if (!socket.url().endsWith("/table")) return;
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(String(payload)) as HostMessage;
        if (message.type === "table") this.#news.emit("view", this.views.push(message));
      });
    });
  }

  get cards(): Locator {
    return this.page.locator(".hand button");
  }

  get prompt(): Locator {
    return this.page.locator(".prompt");
  }

  get alert(): Locator {
    return this.page.getByRole("alert");
  }

  get outcome(): Locator {
    return this.page.locator(".outcome");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  seatOf({ name }: Player): Locator {
    return this.page.locator(".seat").filter({ hasText: name });
  }

  async signIn(password = "open sesame"): Promise<void> {
    await this.page.locator("[autocomplete=username]").fill(this.name);
    await this.page.locator("[type=password]").fill(password);
    await this.page.keyboard.press("Enter");
  }

  async hand(): Promise<(string | null)[]> {
    await this.cards.first().waitFor();
    return this.cards.evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label")));
  }

  async turn(): Promise<void> {
    await this.page.locator(".own-side.awaited").waitFor();
  }

  /** Waits until the latest view passes the test. */
  async sees(test: (view: TableView) => unknown): Promise<TableView> {
    const signal = AbortSignal.timeout(60_000);
    for (;;) {
      const view = this.views.at(-1);
      if (view && test(view)) return view;
      await once(this.#news, "view", { signal });
    }
  }

  /** Signs in on a socket of its own, sends the texts, and gives the kind of each answer. */
  answersTo(match: string, texts: string[]): Promise<string[]> {
    return this.page.evaluate(
      async (given) => {
        const body = JSON.stringify({ session: sessionStorage.getItem("banzuke.session") });
        const reply = await fetch("/members/token", { method: "POST", body });
        const { token } = (await reply.json()) as { token: string };
        const all = [JSON.stringify({ token, match: given.match }), ...given.texts];
        const socket = new WebSocket(`ws://${location.host}/table`);
        socket.onopen = () => all.forEach((text) => socket.send(text));
        const kinds: string[] = [];
        return new Promise<string[]>((resolve) => {
          socket.onclose = () => resolve(kinds);
          socket.onmessage = ({ data }) => {
            const message = JSON.parse(String(data)) as HostMessage;
            kinds.push(message.type === "refused" ? message.code : message.type);
            if (kinds.length === all.length) socket.close();
          };
        });
      },
      { match, texts },
    );
  }

  /** Plays the weakest cards that it can, by the page's own buttons, until the title is `until`. */
  async playOn(until?: string): Promise<void> {
    await this.page.evaluate((title) => {
      const all = (selector: string) => [...document.querySelectorAll<HTMLButtonElement>(selector)];
      const step = () => {
        if (document.querySelector("h1")?.textContent === title) {
          watcher.disconnect();
          return;
        }
        const [pass, play] = all(".awaited .controls button");
        const [next] = all(".hand [aria-pressed=false]:enabled:not(.dim)");
        const owed = /\d/.exec(all(".awaited .prompt")[0]?.textContent ?? "")?.[0] ?? 1;
        const wanted = pass?.disabled ? Number(owed) : 1;
        if (all(".hand [aria-pressed=true]").length >= wanted) play?.click();
        else (next ?? pass)?.click();
      };
      const watcher = new MutationObserver(step);
      const changes = { subtree: true, childList: true, attributes: true, characterData: true };
      watcher.observe(document.body, changes);
      step();
    }, until);
  }
}
