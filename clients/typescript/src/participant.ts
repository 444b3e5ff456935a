import type { CallOptions, SendOptions } from "./api.js";
import { Client, type Paging } from "./client.js";
import { hasCode } from "./errors.js";
import { keyOf, type Ref } from "./player-state.js";
import { type Body, isBlob, jsonOf, pathOf, type Reply } from "./routes.js";
import type { Match, Routes } from "./schema.js";
import { Stream, type StreamOptions } from "./stream.js";
import { onAbort, sleep } from "./time.js";

type MoveRoute<M extends string> = `POST /v1/ladders/{ladder}/matches/{id}/${M}` & keyof Routes;
type MoveIn<R> = R extends `POST /v1/ladders/{ladder}/matches/{id}/${infer M}` ? M : never;

/** The body of a call on a live match, such as `MoveBody<"games">`. */
export type MoveBody<M extends MoveIn<keyof Routes>> = Body<MoveRoute<M>>;

/** What a ticket asks for: a tier room, regions, attributes, roles, or a leaver's seat. */
export type Wishes = Omit<Body<"POST /v1/ladders/{ladder}/tickets">, "player">;

/** The calls that players and hosts both make. */
export class Participant extends Client {
  /** By match, the end of the writes that were asked for. */
  readonly #turns = new Map<string, Promise<unknown>>();

  /** As a host, or as the match's `host_player`. */
  start(match: Ref, body: MoveBody<"start">, options?: CallOptions) {
    return this.move(match, "start", body, options);
  }

  heartbeat(match: Ref, options?: CallOptions) {
    const input = { ...options, path: match };
    return this.request("POST /v1/ladders/{ladder}/matches/{id}/heartbeat", input);
  }

  /** Sends heartbeats at the match's own pace, until it is over for the caller. */
  keepAlive(match: Match, options: StreamOptions = {}): Stream {
    const everyMs = (match.heartbeat_s ?? 1) * 1000;
    let begun = match.state !== "open";
    const beat = async (live: () => void, signal: AbortSignal) => {
      const due = this.clock.now() + everyMs;
      try {
        // One that hangs must not outlast the grace that it is there to renew.
        const timeoutMs = Math.min(Math.max(everyMs, 2000), this.timeoutMs);
        await this.heartbeat(match, { signal, timeoutMs, retryForMs: 0 });
      } catch (error) {
        if (hasCode(error, "match_ended") || (begun && hasCode(error, "wrong_state"))) return true;
        throw error;
      }
      begun = true;
      live();
      await sleep(this.clock, Math.max(due - this.clock.now(), 0), signal);
      return false;
    };
    return new Stream(this.clock, options, beat, everyMs);
  }

  ticket(ticket: Ref, options?: CallOptions) {
    return this.request("GET /v1/ladders/{ladder}/tickets/{id}", { ...options, path: ticket });
  }

  /** Rejects with `wrong_state` if it is already matched. */
  cancelTicket(ticket: Ref, options?: CallOptions) {
    return this.request("DELETE /v1/ladders/{ladder}/tickets/{id}", { ...options, path: ticket });
  }

  rooms(ladder: string, query?: Paging, options?: CallOptions) {
    return this.request("GET /v1/ladders/{ladder}/rooms", { ...options, path: { ladder }, query });
  }

  room(room: Ref, options?: CallOptions) {
    return this.request("GET /v1/ladders/{ladder}/rooms/{id}", { ...options, path: room });
  }

  party(id: string, options?: CallOptions) {
    return this.request("GET /v1/parties/{id}", { ...options, path: { id } });
  }

  /** What is open to the player, what they lack, and any warning or ban. */
  access(ladder: string, player: string, options?: CallOptions) {
    const input = { ...options, path: { ladder, player } };
    return this.request("GET /v1/ladders/{ladder}/players/{player}/access", input);
  }

  membership(player: string, options?: CallOptions) {
    return this.request("GET /v1/players/{player}/membership", { ...options, path: { player } });
  }

  /** From the player's next ticket on, the queue never seats them with the other. */
  block(player: string, other: string, options?: CallOptions) {
    const input = { ...options, path: { player, other } };
    return this.request("PUT /v1/players/{player}/blocks/{other}", input);
  }

  unblock(player: string, other: string, options?: CallOptions) {
    const input = { ...options, path: { player, other } };
    return this.request("DELETE /v1/players/{player}/blocks/{other}", input);
  }

  wallet(player: string, options?: CallOptions) {
    return this.request("GET /v1/players/{player}/wallet", { ...options, path: { player } });
  }

  protected async move<M extends MoveIn<keyof Routes>>(
    match: Ref,
    move: M,
    body: MoveBody<M>,
    options?: CallOptions,
  ) {
    const path = pathOf(`/v1/ladders/{ladder}/matches/{id}/${move}`, match);
    return (await this.inTurn(match, path, { ...options, body })) as Reply<MoveRoute<M>>;
  }

  /**
   * Sends after the match's earlier writes have ended. A retried "disconnected" could otherwise
   * land after the "connected" that followed it, and make a leaver of a player who is back.
   */
  protected async inTurn(
    match: Ref,
    path: string,
    options: SendOptions,
    method = "POST",
  ): Promise<unknown> {
    const key = keyOf(match);
    // A copy, as the caller may reuse theirs meanwhile.
    const body: unknown = isBlob(options.body) ? options.body : JSON.parse(jsonOf(options.body));
    const before = this.#turns.get(key);
    const turn = new Promise((go) => {
      const unlisten = onAbort(options.signal, () => go(null)); // to be refused at once
      void Promise.resolve(before).finally(unlisten).then(go);
    }).then(() => this.send(method, path, { ...options, body }));
    const over = Promise.allSettled([before, turn]).then(() => {
      if (this.#turns.get(key) === over) this.#turns.delete(key);
    });
    this.#turns.set(key, over);
    return (await turn).body;
  }
}
