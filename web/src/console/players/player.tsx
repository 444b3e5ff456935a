import { useState } from "preact/hooks";
import { path } from "../../shared/api";
import { isAlias } from "../../shared/erased";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { amend, useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import type { Standing } from "../../shared/types";
import { Card, Figures, LadderSiteLink, Page } from "../kit/layout";
import { useCommonWords } from "../kit/words";
import { PlayerChanges } from "../server/audit";
import { api, orNone } from "../session";
import { type LadderProps, useWorkspace } from "../workspace";
import { PlayerAccess } from "./access";
import { Adjust } from "./adjust";
import { Grants } from "./grants";
import { standingPath, useGradeName, useRatingName } from "./lookup";
import { NameForm } from "./name";
import { PersonalData } from "./personal-data";
import { RecentMatches } from "./recent";
import { Players } from "./search";
import { Wallet } from "./wallet";

const useWords = translations({
  en: {
    standing: "Standing",
    rank: "Rank",
    matches: "Matches",
    wins: "Wins",
    average: "Average place",
    placement: "In placement",
    bot: "Bot",
    banned: "Banned",
    inactive: "Inactive",
    profile: "Public profile",
    erased: "Erased player",
    remains:
      "This alias holds what stays of an erased player: their seats in matches, their wallet and their entries in the audit log.",
    none: "No standing on this ladder yet. Check the id: their first match, or a change made here, creates one.",
  },
  ja: {
    standing: "成績",
    rank: "ランキング",
    matches: "試合数",
    wins: "勝利数",
    average: "平均順位",
    placement: "認定戦中",
    bot: "ボット",
    banned: "追放中",
    inactive: "休止中",
    profile: "公開プロフィール",
    erased: "消去されたプレイヤー",
    remains:
      "消去されたプレイヤーの匿名 ID です。試合の記録、ウォレット、監査ログがこの ID で残っています。",
    none: "このラダーでの成績はまだありません。ID を確認してください。初戦を終えるか、ここで変更を保存すると作成されます。",
  },
});

function Summary({ ladder, standing }: LadderProps & { standing: Standing }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const gradeName = useGradeName(ladder);
  const ratingName = useRatingName(ladder);
  const { rank, average_place } = standing;
  const marks = (
    <span class="row">
      {standing.bot && <span class="badge">{words.bot}</span>}
      {standing.provisional && <span class="badge warn">{words.placement}</span>}
      {standing.inactive && <span class="badge warn">{words.inactive}</span>}
      {standing.banned && <span class="badge bad">{words.banned}</span>}
    </span>
  );
  return (
    <Card title={words.standing} aside={marks}>
      <Figures
        items={[
          [ratingName, format.number(standing.rating)],
          [common.grade, gradeName(standing.grade_id)],
          [words.rank, rank === null ? "–" : format.number(rank)],
          [words.matches, format.number(standing.matches)],
          [words.wins, format.number(standing.wins)],
          [words.average, average_place === null ? "–" : format.twoDecimals(average_place)],
        ]}
      />
    </Card>
  );
}

function Player({ ladder, player }: LadderProps & { player: string }) {
  const words = useWords();
  const { unlimited } = useWorkspace();
  const load = useLoad(
    async (signal) => {
      const standing = await api<Standing>("GET", standingPath(ladder.id, player), {
        signal,
      }).catch(orNone);
      const named =
        standing ??
        (unlimited
          ? await api<{ name: string }>("GET", path`/v1/players/${player}`, { signal }).catch(
              orNone,
            )
          : null);
      return { standing, name: named?.name ?? player };
    },
    [ladder.id, player, unlimited],
  );
  const profile = load.data?.standing && (
    <LadderSiteLink ladder={ladder} query={{ player }}>
      {words.profile}
    </LadderSiteLink>
  );
  const [saves, setSaves] = useState(0);
  const logged = () => {
    amend({ changes: null });
    setSaves((count) => count + 1);
  };
  const onSaved = () => {
    load.reload();
    logged();
  };
  const erased = isAlias(player) && !load.data?.standing;
  const human = !player.startsWith("bot:");
  const { rules, titles } = ladder;
  const wallet = unlimited && (
    <Wallet player={player} usual={rules.payout?.currency} onMoved={logged} />
  );
  const changes = unlimited && <PlayerChanges player={player} saves={saves} />;
  const grants = titles.length > 0 || (rules.points?.start_tiers.length ?? 0) > 0;
  return (
    <Page
      title={erased ? words.erased : (load.data?.name ?? player)}
      within={ladder.name}
      lead={<code>ID {player}</code>}
      tools={profile}
    >
      <Loaded load={load}>
        {({ standing, name }) => {
          if (erased) {
            return (
              <>
                <p class="note">{words.remains}</p>
                {wallet}
                {changes}
              </>
            );
          }
          const shared = { ladder, player, standing, onSaved };
          return (
            <>
              {standing ? (
                <Summary ladder={ladder} standing={standing} />
              ) : (
                <p class="note">{words.none}</p>
              )}
              <div class="columns">
                <div class="stack">
                  {unlimited && <NameForm player={player} name={name} onSaved={onSaved} />}
                  {grants && <Grants {...shared} />}
                  <Adjust {...shared} />
                </div>
                <div class="stack">
                  {wallet}
                  <RecentMatches ladder={ladder.id} player={player} />
                </div>
              </div>
              {human && <PlayerAccess {...{ ladder, player, saves, onSaved }} />}
              {changes}
              {unlimited && human && <PersonalData ladder={ladder.id} player={player} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

export function PlayerPage({ ladder }: LadderProps) {
  const player = useQuery().get("player");
  return player ? (
    <Player key={player} ladder={ladder} player={player} />
  ) : (
    <Players ladder={ladder} />
  );
}
