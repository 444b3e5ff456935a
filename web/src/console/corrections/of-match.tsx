// Voiding a match, and amending its result.
import type { ComponentType } from "preact";
import { path } from "../../shared/api";
import { translations } from "../../shared/language";
import { useQuery } from "../../shared/route";
import type { Match } from "../../shared/types";
import { useAction } from "../kit/action";
import { draftKey, useDraft } from "../kit/draft";
import { Check } from "../kit/form";
import { Page } from "../kit/layout";
import { MatchLink } from "../kit/links";
import { LoadedMatch, useMatch } from "../live/match";
import { SheetFields, useSheetReader } from "../result/fields";
import { Seats } from "../result/seats";
import type { LadderProps } from "../workspace";
import { Proposal } from "./proposal";
import { amendedSeats, hasScores, sheetOf } from "./recorded-sheet";
import { useCorrectionWords } from "./words";

const useWords = translations({
  en: {
    void: {
      lead: "It will count for nobody, and any stakes go back. Later matches are rated again without it.",
      question: "Void this match?",
      label: "Void the match",
    },
    amend: {
      lead: "Enter the result as it should have been. The match keeps its place in the history and its rules, and later matches are rated again.",
      question: "Amend this match?",
      label: "Amend the match",
    },
    dateHint: "In your own time zone. It stays as it was, if blank.",
    keepScores: "Keep the recorded scores. The places decide",
  },
  ja: {
    void: {
      lead: "誰の成績にも数えず、参加費は返却します。後続の試合は、この試合を除いて再計算します。",
      question: "この試合を無効にしますか？",
      label: "無効にする",
    },
    amend: {
      lead: "正しい結果を入力してください。試合の順序とルールはそのままで、後続の試合を再計算します。",
      question: "この試合の結果を修正しますか？",
      label: "修正する",
    },
    dateHint: "お使いの端末の時刻です。空欄なら変更しません。",
    keepScores: "記録されたスコアを残す（順位が優先されます）",
  },
});

type MatchProps = LadderProps & { match: Match };

const pageOf = ({ ladder, id }: Match) => ({ view: "match", ladder, match: id });

function VoidForm({ ladder, match }: MatchProps) {
  const { question, label } = useWords().void;
  const action = useAction();
  return (
    <Proposal
      {...{ ladder, action, question, label }}
      route={path`/matches/${match.id}/void`}
      back={pageOf(match)}
    >
      <Seats match={match} ladder={ladder} />
    </Proposal>
  );
}

function AmendForm({ ladder, match }: MatchProps) {
  const words = useWords();
  const { question, label } = words.amend;
  const action = useAction();
  const read = useSheetReader();
  const draft = useDraft(draftKey("amend", ladder.id, match.id), {
    ...sheetOf(match, ladder.rules),
    keepScores: true,
  });
  const sheet = draft.value;
  const details = () => {
    const { played_at, players } = read(sheet);
    return { played_at, players: amendedSeats(players, sheet, match, sheet.keepScores) };
  };
  return (
    <Proposal
      {...{ ladder, action, details, question, label }}
      route={path`/matches/${match.id}/amend`}
      back={pageOf(match)}
      onEnd={draft.drop}
    >
      <SheetFields
        {...{ ladder, sheet, action }}
        dateHint={words.dateHint}
        onChange={draft.change}
      />
      {sheet.mode === "place" && hasScores(match) && (
        <Check checked={sheet.keepScores} onValue={(keepScores) => draft.change({ keepScores })}>
          {words.keepScores}
        </Check>
      )}
    </Proposal>
  );
}

function MatchCorrection({
  ladder,
  action,
  Form,
}: LadderProps & { action: "void" | "amend"; Form: ComponentType<MatchProps> }) {
  const { lead } = useWords()[action];
  const title = useCorrectionWords().actions[action];
  const id = useQuery().get("match") ?? "";
  const load = useMatch(ladder.id, id);
  return (
    <Page
      title={title}
      within={ladder.name}
      lead={
        <>
          <MatchLink ladder={ladder.id} id={id} /> · {lead}
        </>
      }
    >
      <LoadedMatch load={load}>{(match) => <Form ladder={ladder} match={match} />}</LoadedMatch>
    </Page>
  );
}

export function VoidMatch({ ladder }: LadderProps) {
  return <MatchCorrection ladder={ladder} action="void" Form={VoidForm} />;
}

export function AmendMatch({ ladder }: LadderProps) {
  return <MatchCorrection ladder={ladder} action="amend" Form={AmendForm} />;
}
