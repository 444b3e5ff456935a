import { path } from "../../shared/api";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { useQuery } from "../../shared/route";
import { useAction } from "../kit/action";
import { draftKey, useDraft } from "../kit/draft";
import { Page } from "../kit/layout";
import { PlayerLink } from "../kit/links";
import { TimeField, useTimeReader } from "../kit/time-field";
import { client } from "../session";
import type { LadderProps } from "../workspace";
import { Proposal } from "./proposal";
import { useCorrectionWords } from "./words";

const useWords = translations({
  en: {
    lead: "For a cheater. Their matches on this ladder will count for nobody, any stakes go back, and later matches are rated again. It does not stop them from playing.",
    since: "Played since",
    sinceHint: "In your own time zone. All of their matches, if blank.",
    question: "Void these matches?",
    label: "Void the matches",
  },
  ja: {
    lead: "不正行為への対応に使います。このラダーでの試合を誰の成績にも数えず、参加費を返却し、後続の試合を再計算します。今後の参加は制限されません。",
    since: "この日時以降の試合",
    sinceHint: "お使いの端末の時刻です。空欄ならすべての試合が対象です。",
    question: "これらの試合を無効にしますか？",
    label: "無効にする",
  },
});

export function VoidPlayer({ ladder }: LadderProps) {
  const { lead, question, label, ...words } = useWords();
  const title = useCorrectionWords().actions.void_player;
  const action = useAction();
  const readTime = useTimeReader("past");
  const player = useQuery().get("player") ?? "";
  const standing = useLoad(
    (signal) => client.standing(ladder.id, player, { signal }),
    [ladder.id, player],
  );
  const draft = useDraft(draftKey("void-player", ladder.id, player), { since: "" });
  return (
    <Page title={title} within={ladder.name} lead={lead}>
      <Proposal
        {...{ ladder, action, question, label }}
        route={path`/players/${player}/void`}
        details={() => ({ since: readTime("since", draft.value.since) })}
        back={{ view: "player", ladder: ladder.id, player }}
        onEnd={draft.drop}
      >
        <p>
          <PlayerLink ladder={ladder.id} player={player} name={standing.data?.name} />
          <code class="hint detail">ID {player}</code>
        </p>
        <TimeField
          label={words.since}
          name="since"
          hint={words.sinceHint}
          value={draft.value.since}
          onValue={(since) => draft.change({ since })}
        />
      </Proposal>
    </Page>
  );
}
