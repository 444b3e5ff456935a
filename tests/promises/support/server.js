import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { binary, environment, newFolder, output, root } from "./program.js";

/**
 * @typedef {object} Call
 * @property {string} method
 * @property {string} path
 * @property {unknown} [body] Text is sent as it is, and anything else as JSON.
 * @property {string} [as] `admin` (the default), `host`, `anyone`, or a token or a key.
 *
 * @typedef {{status: number, body: any}} Reply
 * @typedef {{data: string, db?: string}} Place A data folder, and perhaps a PostgreSQL URL.
 */

const stillClock = join(newFolder(), "still_clock.so");
output("gcc", [
  "-shared",
  "-fPIC",
  "-o",
  stillClock,
  join(root, "tests/promises/support/still_clock.c"),
]);

/** @param {Place} place */
export const flagsFor = ({ data, db }) => (db ? ["--db", db] : ["--data", data]);

/**
 * The real server, whose time of day stands still unless it is set. So deadlines, seasons and
 * tokens are as they were when a release was recorded, whatever today's date is.
 */
export class Server {
  #clock = newFolder();
  #url = "";
  /** @type {Record<string, string | undefined>} */
  #keys = {};
  now = 0;

  /**
   * Runs one for as long as `use` takes.
   * @template T
   * @param {Place} place
   * @param {number} now In milliseconds since 1970.
   * @param {(server: Server) => Promise<T>} use
   */
  static async during(place, now, use) {
    const server = new Server();
    server.setTime(now);
    const child = server.#spawn(place);
    const closed = once(child, "close");
    let log = "";
    try {
      server.#url = await new Promise((resolve, reject) => {
        child.stderr.setEncoding("utf8").on("data", (text) => {
          log += text;
          const url = /listening on (http:\S+)\s/.exec(log)?.[1];
          if (url) resolve(url);
        });
        closed.then(() => reject(new Error(`The server did not start:\n${log}`)), reject);
      });
      await server.#signIn(place);
      const result = await use(server);
      child.kill();
      assert.deepEqual(await closed, [0, null], log);
      assert.doesNotMatch(log, /\berror\b/i);
      return result;
    } finally {
      child.kill("SIGKILL");
      await closed;
    }
  }

  get url() {
    return this.#url;
  }

  /** @param {Place} place */
  #spawn({ data, db }) {
    const flags = ["--listen=127.0.0.1:0", "--player-rate=100000", "--retention-s=31536000"];
    return spawn(binary, ["serve", "--data", data, ...(db ? ["--db", db] : []), ...flags], {
      stdio: ["ignore", "ignore", "pipe"],
      env: { ...environment, LD_PRELOAD: stillClock, STILL_CLOCK: this.#clock },
    });
  }

  /** @param {Place} place */
  async #signIn({ data }) {
    const secrets = readFileSync(join(data, "secrets.env"), "utf8");
    this.#keys = {
      admin: /BANZUKE_ADMIN_KEY=(.*)/.exec(secrets)?.[1],
      host: /BANZUKE_HOST_KEY=(.*)/.exec(secrets)?.[1],
    };
    const { expires_at } = await this.post("/v1/tokens", { player: "ann", ttl_s: 60 });
    assert.equal(Date.parse(expires_at), this.now + 60_000, "The server's clock is not held still");
  }

  /** @param {number} now In whole seconds' worth of milliseconds. */
  setTime(now) {
    this.now = now;
    utimesSync(this.#clock, new Date(now), new Date(now));
  }

  /** @type {(call: Call) => Promise<Reply>} */
  async send({ method, path, body, as = "admin" }) {
    const response = await fetch(this.#url + path, {
      method,
      headers: as === "anyone" ? {} : { authorization: `Bearer ${this.#keys[as] ?? as}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const isJson = /^application\/(problem\+)?json/.test(
      response.headers.get("content-type") ?? "",
    );
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  }

  /**
   * The body of a call that must succeed.
   * @param {Call} call
   */
  async must(call) {
    const { status, body } = await this.send(call);
    assert.ok(status < 300, `${call.method} ${call.path}: ${JSON.stringify(body)}`);
    return body;
  }

  /** @type {(path: string) => Promise<any>} */
  get = (path) => this.must({ method: "GET", path });
  /** @type {(path: string, body?: unknown, as?: string) => Promise<any>} */
  post = (path, body, as) => this.must({ method: "POST", path, body, as });
  /** @type {(path: string, body?: unknown, as?: string) => Promise<any>} */
  put = (path, body, as) => this.must({ method: "PUT", path, body, as });
  /** @type {(path: string) => Promise<any>} */
  delete = (path) => this.must({ method: "DELETE", path });

  /**
   * Waits for what the server does by itself, while its clock runs on. Gives what `find` found.
   * @param {string} path
   * @param {(body: any) => any} find
   */
  async until(path, find) {
    for (let tries = 1; ; tries++) {
      const { status, body } = await this.send({ method: "GET", path });
      const found = status === 200 && find(body);
      if (found) return found;
      assert.ok(tries < 600, `${path} never met ${find}: ${JSON.stringify(body)}`);
      if (tries % 5 === 0) this.setTime(this.now + 1000);
      await pause(25);
    }
  }
}
