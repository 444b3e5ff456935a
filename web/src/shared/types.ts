// The client's types that both apps read, with short names for their parts.
import type * as api from "banzuke-client";

export type { Fault, Ladder, Match, ReceiptStep, Round, Seat, Standing } from "banzuke-client";
export type { Exact as Fraction, PublicRules as Rules } from "banzuke-client";

export type Site = Required<api.Site>;

export type LadderWithRules = Required<api.Ladder>;
export type Named = Pick<api.Ladder, "id" | "name" | "names">;
export type Grade = api.Ladder["grades"][number];
export type Sort = api.Ladder["sort"];
export type Range = api.PublicRules["match"]["sides"];

export type MatchState = api.Match["state"];
export type Stakes = NonNullable<api.Match["stakes"]>;
export type Exit = NonNullable<api.Seat["exit"]>;

export type Board = api.Reply<"GET /v1/ladders/{ladder}/leaderboard">;
export type LadderStatistics = api.Reply<"GET /v1/ladders/{ladder}/statistics">;
export type PlayerStatistics = api.Reply<"GET /v1/ladders/{ladder}/players/{player}/statistics">;
export type MatchList = api.Reply<"GET /v1/ladders/{ladder}/players/{player}/matches">;
