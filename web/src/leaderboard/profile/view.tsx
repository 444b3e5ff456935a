import "./profile.css";
import { Icon } from "../../shared/icons";
import { useLoad } from "../../shared/load";
import { nameOf } from "../../shared/names";
import { Link } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import type { Standing } from "../../shared/types";
import { LadderName, useLadder } from "../ladder";
import { useLive, useReloadOn } from "../live";
import { Banner } from "../parts/banner";
import { Card } from "../parts/figures";
import { Badge } from "../parts/grade";
import { Crest, Marks } from "../parts/player";
import { chooseMe, reader, useMe, useSignedInPlayer } from "../reader";
import { useCommonWords } from "../words";
import { CorrectionsCard } from "./corrections";
import { HistoryCard } from "./history";
import { PlacesCard } from "./places";
import { RecentCard } from "./recent";
import { RivalsCard } from "./rivals";
import { RecordCard, StandingCard } from "./standing";
import { useWords } from "./words";

function Identity({ standing }: { standing: Standing }) {
  const words = useWords();
  const ladder = useLadder();
  const isMe = useMe() === standing.player;
  const mayChoose = useSignedInPlayer() === null && !standing.bot;
  return (
    <>
      <Crest of={standing} />
      <div>
        <h1>
          <bdi>{nameOf(standing)}</bdi>
        </h1>
        <p class="byline">
          {standing.title !== null && <Badge of={standing} />}
          <Marks of={standing} />
          <LadderName of={ladder} />
          {mayChoose && (
            <button
              type="button"
              class="claim"
              aria-pressed={isMe}
              onClick={() => chooseMe(isMe ? null : standing.player)}
            >
              <Icon name={isMe ? "check" : "target"} />
              {words.thisIsMe}
            </button>
          )}
        </p>
      </div>
    </>
  );
}

function Profile({ standing }: { standing: Standing }) {
  const words = useWords();
  const { player } = standing;
  const ladder = useLadder().id;
  const statistics = useLoad(
    (signal) => reader.playerStatistics(ladder, player, { signal }),
    [ladder, player],
  );
  // The longer reads wait for a change to this player, and not to anyone on the ladder.
  const version = `${standing.matches} ${standing.rating}`;
  useReloadOn(version, statistics.reload);
  const { data } = statistics;
  return (
    <div class="page profile">
      <div class="column">
        <StandingCard standing={standing} />
        <RecordCard standing={standing} />
        {data && <PlacesCard statistics={data} wins={standing.wins} />}
        {data && <RivalsCard statistics={data} />}
      </div>
      <div class="column">
        {data ? (
          <HistoryCard history={data.history} banded={standing.grade_id !== "unranked"} />
        ) : (
          <Card title={words.history}>
            <Loaded load={statistics}>{() => null}</Loaded>
          </Card>
        )}
        <CorrectionsCard player={player} version={version} />
        <RecentCard player={player} version={version} />
      </div>
    </div>
  );
}

export function ProfileView({ id }: { id: string }) {
  const words = useWords();
  const common = useCommonWords();
  const ladder = useLadder().id;
  const load = useLoad((signal) => reader.standing(ladder, id, { signal }), [ladder, id]);
  useLive(load.reload);
  const missing = (
    <Empty title={words.missing}>
      <p>{words.missingAdvice}</p>
      <Link class="button" to={{ ladder }}>
        {common.toBoard}
      </Link>
    </Empty>
  );
  // A correction may have taken all of their matches, and they are owed the reason.
  const unrated = (
    <>
      {missing}
      <div class="page">
        <CorrectionsCard player={id} version="" />
      </div>
    </>
  );
  const gone = load.error?.code === "player_not_found";
  const standing = gone ? undefined : load.data;
  return (
    <>
      <Banner
        title={standing ? nameOf(standing) : words.profile}
        page={useMe() === id ? "me" : undefined}
      >
        {standing ? <Identity standing={standing} /> : <h1>{words.profile}</h1>}
      </Banner>
      <Loaded
        load={{ ...load, data: standing }}
        refusals={{ player_not_found: unrated, invalid: missing }}
      >
        {(loaded) => <Profile standing={loaded} />}
      </Loaded>
    </>
  );
}
