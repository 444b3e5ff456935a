import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A program that says where it listens. */
export class Listener {
  #log = "";
  readonly #child: ChildProcess;

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(program, args, {
      env: { ...process.env, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    const kill = () => child.kill("SIGKILL");
    process.once("exit", kill);
    child.once("close", () => process.off("exit", kill));
    child.stderr.setEncoding("utf8").on("data", (text: string) => (this.#log += text));
    this.#child = child;
  }

  /** Waits until its standard error matches, and gives the first group. */
  logged(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const found = pattern.exec(this.#log);
        if (found) resolve(found[1] ?? found[0]);
      };
      this.#child.stderr?.on("data", look);
      this.#child.once("error", reject);
      this.#child.once("close", () =>
        reject(new Error(`It ended without ${String(pattern)}:\n${this.#log}`)),
      );
      look();
    });
  }

  address(): Promise<string> {
    return this.logged(/listening on (http:\S+)\s/);
  }

  async stop(): Promise<void> {
    if (this.#child.exitCode === null && this.#child.kill()) await once(this.#child, "close");
  }
}

const secret = () => randomBytes(24).toString("hex");

/** The real program, named by BANZUKE_BINARY, on a free port and a data folder of its own. */
export class Server {
  readonly adminKey = secret();
  readonly hostKey = secret();
  url = "http://127.0.0.1:0";
  #process: Listener | undefined;

  constructor(readonly folder = mkdtempSync(join(tmpdir(), "banzuke-web-"))) {}

  /** After `stop`, it comes back with the same port and data. */
  async start(): Promise<void> {
    const binary = process.env.BANZUKE_BINARY;
    assert(binary, "Set BANZUKE_BINARY to the program's path, such as $PWD/build/banzuke");
    this.#process = new Listener(
      binary,
      ["serve", "--data", this.folder, "--listen", new URL(this.url).host],
      {
        BANZUKE_ADMIN_KEY: this.adminKey,
        BANZUKE_HOST_KEY: this.hostKey,
      },
    );
    this.url = await this.#process.address();
  }

  logged(pattern: RegExp): Promise<string> {
    assert(this.#process, "The server has not started");
    return this.#process.logged(pattern);
  }

  async stop(): Promise<void> {
    await this.#process?.stop();
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** Fails unless the call succeeds. Text and bytes go as they are, and a reply that is not JSON is text. */
  async call<T = unknown>(
    method: string,
    path: string,
    body?: unknown,
    key = this.adminKey,
  ): Promise<T> {
    const response = await fetch(this.url + path, {
      method,
      headers: { Authorization: `Bearer ${key}` },
      body:
        body instanceof Uint8Array
          ? new Uint8Array(body)
          : typeof body === "string" || body === undefined
            ? body
            : JSON.stringify(body),
    });
    const text = await response.text();
    assert(response.ok, `${method} ${path}: ${response.status} ${text}`);
    return (response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text) as T;
  }
}
