// Every view, by the `view` of its address.
import type { ComponentType } from "preact";
import { translations } from "../shared/language";
import { Corrections } from "./corrections/corrections";
import { JobPage } from "./corrections/job";
import { AmendMatch, VoidMatch } from "./corrections/of-match";
import { VoidPlayer } from "./corrections/of-player";
import { CasePage } from "./fair-play/case";
import { FairPlay } from "./fair-play/fair-play";
import { Import } from "./import/import";
import { Live } from "./live/live";
import { MatchPage } from "./live/match";
import { Payouts } from "./payouts/payouts";
import { PlayerPage } from "./players/player";
import { Players } from "./players/search";
import { EnterResult } from "./result/enter";
import { Compare } from "./rules/compare";
import { RulesEditor } from "./rules/edit";
import { History } from "./rules/history";
import { NewLadder } from "./rules/new-ladder";
import { SeasonPage } from "./seasons/season";
import { Seasons } from "./seasons/seasons";
import { Audit } from "./server/audit";
import { Keys } from "./server/keys";
import { Ledger } from "./server/ledger";
import { SiteSettings } from "./server/site";
import { TournamentSetup } from "./tournaments/setup-form";
import { TournamentPage, Tournaments } from "./tournaments/tournaments";
import { Webhooks } from "./webhooks/webhooks";
import type { LadderProps } from "./workspace";

export const ladderMenu = [
  "live",
  "players",
  "result",
  "corrections",
  "fair-play",
  "tournaments",
  "seasons",
  "rules",
  "payouts",
  "import",
] as const;
export const serverMenu = ["ledger", "keys", "webhooks", "audit", "site"] as const;

export const ladderViews = new Map<string, ComponentType<LadderProps>>([
  ["live", Live],
  ["match", MatchPage],
  ["players", Players],
  ["player", PlayerPage],
  ["result", EnterResult],
  ["corrections", Corrections],
  ["void", VoidMatch],
  ["amend", AmendMatch],
  ["void-player", VoidPlayer],
  ["job", JobPage],
  ["fair-play", FairPlay],
  ["case", CasePage],
  ["tournaments", Tournaments],
  ["tournament", TournamentPage],
  ["tournament-setup", TournamentSetup],
  ["seasons", Seasons],
  ["season", SeasonPage],
  ["rules", RulesEditor],
  ["compare", Compare],
  ["history", History],
  ["payouts", Payouts],
  ["import", Import],
]);

/** For keys that are not limited. */
export const serverViews = new Map<string, ComponentType>([
  ["new-ladder", NewLadder],
  ["ledger", Ledger],
  ["keys", Keys],
  ["webhooks", Webhooks],
  ["audit", Audit],
  ["site", SiteSettings],
]);

const parents = new Map([
  ["match", "live"],
  ["player", "players"],
  ["void", "corrections"],
  ["amend", "corrections"],
  ["void-player", "corrections"],
  ["job", "corrections"],
  ["case", "fair-play"],
  ["tournament", "tournaments"],
  ["tournament-setup", "tournaments"],
  ["season", "seasons"],
  ["history", "rules"],
  ["compare", "rules"],
  ["new-ladder", "overview"],
]);

/** The item of the menu under which a view is found. */
export const menuItemOf = (view: string): string => parents.get(view) ?? view;

export const useMenuWords = translations({
  en: {
    overview: "Overview",
    live: "Live",
    players: "Players",
    result: "Enter a result",
    corrections: "Corrections",
    "fair-play": "Fair play",
    tournaments: "Tournaments",
    seasons: "Seasons",
    rules: "Rules",
    payouts: "Payouts",
    import: "Import and export",
    ledger: "Ledger",
    keys: "Keys",
    webhooks: "Webhooks",
    audit: "Audit log",
    site: "Site settings",
  },
  ja: {
    overview: "概要",
    live: "ライブ",
    players: "プレイヤー",
    result: "結果を入力",
    corrections: "試合の訂正",
    "fair-play": "フェアプレー",
    tournaments: "大会",
    seasons: "シーズン",
    rules: "ルール",
    payouts: "配当",
    import: "インポートと書き出し",
    ledger: "台帳",
    keys: "キー",
    webhooks: "Webhook 通知",
    audit: "監査ログ",
    site: "サイト設定",
  },
});
