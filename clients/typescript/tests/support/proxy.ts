import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { Log } from "./log.js";

export interface Canned {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/** With "lose reply", "cut reply" and "hang", the server has applied the call. */
export type Fault = "lose request" | "lose reply" | "cut reply" | "hang" | Canned;

export const problem = (status: number, code: string, headers = {}): Canned => ({
  status,
  headers: { "Content-Type": "application/problem+json", ...headers },
  body: JSON.stringify({ status, code, detail: code, field: null }),
});

/** Stands between a client and the test's server, and makes the faults that it is told to. */
export class Proxy {
  url = "";
  /** Each call, once it has been dealt with. */
  readonly calls = new Log<{ line: string; body: string }>();
  /** For the next calls, one each. */
  faults: Fault[] = [];
  readonly #sockets = new Set<Duplex>();
  readonly #http = createServer((call, reply) => void this.#pass(call, reply));

  constructor(private readonly upstream: () => string) {
    this.#http.on("upgrade", (call, socket) => this.#tunnel(call, socket));
  }

  async start(): Promise<void> {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  /** Breaks the WebSockets. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Leaves the WebSockets open, but passes nothing more on. */
  freeze(): void {
    for (const socket of this.#sockets) socket.unpipe();
  }

  stop(): void {
    this.cut();
    this.#http.close();
    this.#http.closeAllConnections();
  }

  async #pass(call: IncomingMessage, reply: ServerResponse): Promise<void> {
    const { method = "", url = "", headers } = call;
    const body = await buffer(call).catch(() => Buffer.of());
    const fault = this.faults.shift();
    try {
      if (fault === "lose request") return void reply.destroy();
      if (typeof fault === "object") {
        return void reply.writeHead(fault.status, fault.headers).end(fault.body);
      }
      const onward = request(this.upstream() + url, { method, headers, agent: false }).end(body);
      const [answer] = (await once(onward, "response")) as [IncomingMessage];
      const whole = await buffer(answer);
      if (fault === "lose reply") return void reply.destroy();
      if (fault === "hang") return;
      reply.writeHead(answer.statusCode ?? 0, answer.headers);
      if (fault === "cut reply") reply.write(whole.subarray(0, 10), () => reply.destroy());
      else reply.end(whole);
    } catch {
      reply.writeHead(502).end();
    } finally {
      this.calls.add({ line: `${method} ${url}`, body: body.toString() });
    }
  }

  #tunnel({ url = "", headers }: IncomingMessage, near: Duplex): void {
    const far = connect(Number(new URL(this.upstream()).port), "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
    far.write([`GET ${url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      this.#sockets.add(socket);
      socket.on("error", () => [near.destroy(), far.destroy()]);
      socket.on("close", () => this.#sockets.delete(socket));
    }
  }
}
