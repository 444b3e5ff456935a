// The page's link to Banzuke.
import {
  type Ladder,
  PlayerClient,
  type PlayerState,
  type Ref,
  type ServerEvent,
} from "banzuke-client";
import { recall, remember, Store } from "banzuke-web/src/shared/store";
import { type Member, tokenFor } from "./member";
import type { Connection } from "./protocol";

export interface Config {
  banzuke: string;
  ladder: string;
}

/** A match that the member sits in, and where its table is once a host has started it. */
export interface Sitting extends Ref {
  socket: string | null;
}

export class Ranked {
  readonly client: PlayerClient;
  readonly state = new Store<PlayerState | null>(null);
  readonly ladder = new Store<Ladder | null>(null);
  /** Kept over a reload, so that the way back to the table does not depend on Banzuke. */
  readonly sitting: Store<Sitting | null>;
  /** Why Banzuke cannot be followed, while it cannot. */
  readonly outage = new Store<Error | null>(null);
  /** Why the member is back in the lobby, if that was not their choice. */
  readonly lapsed = new Store<"ticket" | "unanswered" | "room" | null>(null);
  /** The last ticket to wait on after a ready check that another did not accept. */
  readonly resumed = new Store<string | null>(null);

  constructor(
    readonly config: Config,
    readonly member: Member,
  ) {
    this.client = new PlayerClient({
      url: config.banzuke,
      token: () => tokenFor(member),
      retryForMs: 5000,
    });
    const key = `sitting.${member.name}`;
    this.sitting = new Store(JSON.parse(recall(key) ?? "null") as Sitting | null);
    this.sitting.follow((sitting) => remember(key, sitting && JSON.stringify(sitting)));
  }

  /** Until the function returned is called. */
  follow(): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    this.client.follow({
      signal,
      onState: (state) => this.#take(state),
      onEvent: (event) => this.#notice(event),
      onStatus: (_, error) => this.outage.set(error ?? null),
    });
    this.client.ladder(this.config.ladder, { signal, retryForMs: Infinity }).then(
      (ladder) => this.ladder.set(ladder),
      (error: unknown) => this.outage.set(error as Error),
    );
    return () => stop.abort();
  }

  /** A page of Banzuke's public site. */
  page(query: Record<string, string> = {}): string {
    const all = new URLSearchParams({ ladder: this.config.ladder, me: this.member.name, ...query });
    return `${this.config.banzuke}/leaderboard?${all.toString()}`;
  }

  #take(state: PlayerState): void {
    const { match } = state;
    const socket = (match?.connection as Connection | null | undefined)?.socket ?? null;
    this.sitting.set(match && { ladder: match.ladder, id: match.id, socket });
    if (match ?? state.ticket ?? state.room) this.lapsed.set(null);
    this.state.set(state);
  }

  #notice(event: ServerEvent): void {
    if (event.type === "ticket.ended") {
      const { reason } = event.data;
      // A ban has a notice of its own.
      if (reason === "cancelled" || reason === "declined" || reason === "banned") return;
      this.lapsed.set(reason === "not-ready" ? "unanswered" : "ticket");
    } else if (event.type === "ticket.resumed") {
      this.resumed.set(event.data.id);
    } else if (event.type === "room.changed" && event.data.state === "expired") {
      this.lapsed.set("room");
    }
  }
}
