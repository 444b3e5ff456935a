import "./lobby.css";
import type { Ladder, PlayerState } from "banzuke-client";
import { useLanguage } from "banzuke-web/src/shared/language";
import { useStore } from "banzuke-web/src/shared/store";
import { Failure, useAction } from "../action";
import { signOut } from "../member";
import { Avatar, Banner, Grade, Name } from "../parts";
import type { Ranked } from "../ranked";
import { useWords } from "../words";
import { Lacks, Sanctions, TierRooms, useAccess } from "./access";
import { Rooms } from "./rooms";
import { useLobbyWords } from "./words";

interface LobbyProps {
  ranked: Ranked;
  ladder: Ladder;
  state: PlayerState;
}

export function Lobby({ ranked, ladder, state }: LobbyProps) {
  const words = useLobbyWords();
  const { leaderboard } = useWords();
  const lang = useLanguage();
  const lapsed = useStore(ranked.lapsed);
  const queueing = useAction();
  const access = useAccess(ranked);
  const standing = state.standings[ladder.id];
  const who = standing ?? { player: state.player, name: state.player };
  const sets = standing?.matches ?? 0;
  const wanting = (ladder.rules?.leaderboard.min_matches ?? 1) - sets;
  const opponents = standing?.opponents_needed ?? 0;
  const unlisted =
    wanting > 0 ? words.untilListed(wanting) : opponents > 0 && words.untilMet(opponents);
  return (
    <>
      {state.unsettled.length > 0 && <Banner>{words.takenOver}</Banner>}
      {lapsed && <Banner>{words.lapsed[lapsed]}</Banner>}
      <Sanctions ladder={ladder} access={access} />
      <section class="panel">
        <div class="member">
          <Avatar of={who} />
          <h2>
            <Name of={who} />
          </h2>
          <button type="button" class="switch" onClick={signOut}>
            {words.signOut}
          </button>
        </div>
        <Grade
          ladder={ladder}
          points={standing?.rating ?? ladder.rules?.points?.start ?? 0}
          grade={standing?.grade_id}
          title={standing?.title_id}
        />
        <p class="note record">
          <span>{words.record(sets, standing?.wins ?? 0)}</span>
          <span>{standing?.rank ? words.rank(standing.rank) : unlisted}</span>
        </p>
        <button
          type="button"
          class="button primary large"
          disabled={queueing.busy || access?.queue.open === false}
          onClick={() => queueing.run(() => ranked.client.joinQueue(ladder.id))}
        >
          {words.play}
        </button>
        <Lacks ladder={ladder} door={access?.queue} />
        <Failure of={queueing} />
        <a class="button" href={ranked.page({ lang })}>
          {leaderboard}
        </a>
      </section>
      <TierRooms ranked={ranked} ladder={ladder} access={access} />
      {ladder.rules && <Rooms ranked={ranked} rule={ladder.rules.rooms.passphrase} />}
    </>
  );
}
