import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { localName, useLanguage } from "../../shared/language";
import { Link, useTitle } from "../../shared/route";
import { LadderName, SiteName, useLadder } from "../ladder";
import { useMe } from "../reader";
import { useCommonWords } from "../words";

export function usePageTitle(title: string): void {
  useTitle(title, localName(useLadder(), useLanguage()), useContext(SiteName));
}

interface BannerProps {
  /** For the browser's tab. */
  title: string;
  page?: "board" | "tournaments" | "rules" | "me";
  /** The heading, where it is not the ladder's name. */
  children?: ComponentChildren;
}

/** The dark band under the header, with the ladder's pages. */
export function Banner({ title, page, children }: BannerProps) {
  const words = useCommonWords();
  const ladder = useLadder();
  const me = useMe();
  usePageTitle(title);
  return (
    <div class="banner">
      <div class="page">
        <div class="banner-heading">
          {children ?? (
            <>
              <span class="seal" aria-hidden="true" lang="ja">
                番付
              </span>
              <h1>
                <LadderName of={ladder} />
              </h1>
            </>
          )}
          {ladder.archived && <span class="tag">{words.archived}</span>}
        </div>
        <nav aria-label={words.pages}>
          <Link to={{ ladder: ladder.id }} current={page === "board"}>
            {words.leaderboard}
          </Link>
          <Link to={{ ladder: ladder.id, view: "tournaments" }} current={page === "tournaments"}>
            {words.tournaments}
          </Link>
          <Link to={{ ladder: ladder.id, view: "rules" }} current={page === "rules"}>
            {words.rules}
          </Link>
          {me !== null && (
            <Link to={{ ladder: ladder.id, player: me }} current={page === "me"}>
              {words.myProfile}
            </Link>
          )}
        </nav>
      </div>
    </div>
  );
}
