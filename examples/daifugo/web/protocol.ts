// What the host sends on a table's socket. See host/view.cpp.

/** Such as "3S", "10H" or "joker1". */
export type Card = string;

export interface SeatView {
  player: string;
  name: string;
  cards: number;
  passed: boolean;
  /** From 0, once they are out of this game. */
  place: number | null;
  last_place: number | null;
  away: boolean;
  left: boolean;
  stood_in: boolean;
  /** Counts the moves asked of them. A move names the one that it answers. */
  turn: number;
  /** Null unless their move is awaited. */
  ms_left: number | null;
}

export interface Laid {
  seat: number;
  cards: Card[];
  shape: "set" | "sequence";
  cuts: boolean;
  revolts: boolean;
}

export interface GameView {
  revolution: boolean;
  /** If it is `cleared`, the one that has just ended. */
  trick: Laid[];
  cleared: boolean;
  /** From the three up. */
  hand: Card[];
  gave: Card[];
  received: Card[];
  owed: number;
  /** On the player's turn, all that they may play, the cheapest first. */
  plays: Card[][];
}

export interface TableView {
  type: "table";
  phase: "seating" | "exchange" | "playing" | "interval" | "over";
  you: number;
  /** By game, then by seat. */
  scores: number[][];
  seats: SeatView[];
  game: GameView | null;
}

export interface Refused {
  type: "refused";
  code: string;
  detail: string;
}

/** `given_up`: the set cannot be recorded, and the host has left it to time out. */
export type HostMessage = TableView | Refused | { type: "pong" } | { type: "given_up" };

/** A gift in the exchange, a play, or a pass, which has no cards. */
export interface Step {
  seat: number;
  cards: Card[];
  /** Who was given them. */
  to: number | null;
  stood_in: boolean;
  cuts: boolean;
  revolts: boolean;
  /** It ended the trick. */
  clears: boolean;
}

/** What the host attaches to a match as its replay. */
export interface Recording {
  format: "daifugo-1";
  seats: { player: string; name: string }[];
  /** Each with the hands before the exchange. The last may be unfinished. */
  games: { number: number; dealt: Card[][]; steps: Step[] }[];
}

/** What the host gives Banzuke as a match's `connection`. */
export interface Connection {
  socket: string;
}
