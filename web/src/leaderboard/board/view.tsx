import "./board.css";
import "./podium.css";
import { useState } from "preact/hooks";
import { Link, useQuery } from "../../shared/route";
import { LadderName, useLadder } from "../ladder";
import { Banner, usePageTitle } from "../parts/banner";
import { useCommonWords } from "../words";
import { useBoardAddress } from "./address";
import { Finder, Tabs } from "./controls";
import { BoardPage } from "./page";
import { SearchResults } from "./search";
import { useSeasons } from "./seasons";
import { useWords } from "./words";

export function BoardView() {
  const common = useCommonWords();
  const address = useBoardAddress();
  const seasons = useSeasons(address);
  const search = useQuery().get("search")?.trim();
  const [jumps, setJumps] = useState(0);
  return (
    <>
      <Banner title={common.leaderboard} page="board" />
      <div class="page board">
        <div class="controls">
          <Tabs address={address} seasons={seasons} />
          <Finder address={address} onJump={() => setJumps(jumps + 1)} />
        </div>
        {search ? (
          <SearchResults search={search} />
        ) : (
          <BoardPage address={address} season={seasons.shown} jumps={jumps} />
        )}
      </div>
    </>
  );
}

/** The board alone, for a frame in a studio's own page. */
export function EmbeddedBoard() {
  const words = useWords();
  const ladder = useLadder();
  const address = useBoardAddress();
  const { shown } = useSeasons(address);
  usePageTitle(useCommonWords().leaderboard);
  return (
    <div class="page board">
      <h1>
        <LadderName of={ladder} />
      </h1>
      <BoardPage address={address} season={shown} />
      {!ladder.private && (
        <p class="paging">
          <Link target="_blank" to={{ ...address.top, limit: null }}>
            {words.whole}
          </Link>
        </p>
      )}
    </div>
  );
}
