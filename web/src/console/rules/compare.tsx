// This ladder's board beside another's, as when new rules are tried on a copy of its history.
import { useState } from "preact/hooks";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { amend, Link, useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import type { Ladder, Standing } from "../../shared/types";
import { BeforeAfter } from "../corrections/findings";
import { copyHistory } from "../corrections/jobs";
import { Confirm } from "../kit/dialog";
import { Button, SelectField } from "../kit/form";
import { Card, PagedTable, Signed } from "../kit/layout";
import { PlayerLink } from "../kit/links";
import { useCommonWords } from "../kit/words";
import { useGradeName, useRatingName } from "../players/lookup";
import { client } from "../session";
import { type LadderProps, useWorkspace } from "../workspace";
import { RulesFrame } from "./frame";

const useWords = translations({
  en: {
    trial: "Try other rules",
    trialLead:
      "Start a new ladder that plays this one's whole history again under other rules, then compare the two boards. This ladder and the wallets are not touched.",
    start: "New ladder from this history",
    boards: "Side by side",
    beside: "Compare with",
    choose: "Choose a ladder",
    reading: (other: string, own: string) => `Each figure reads: ${other} → ${own}.`,
    rank: "Rank",
    places: "Places gained",
    absent: "Only here",
    empty: "Nobody is on this ladder's board yet. Copy the other's history to fill it.",
    copy: "Copy its history here",
    question: (other: string) => `Copy the history of ${other}?`,
    copying:
      "Its matches and adjustments are played again under this ladder's rules, and no money moves. The first time, this ladder must have no players. Each later time adds only what is new, corrections included.",
    confirm: "Copy the history",
  },
  ja: {
    trial: "別のルールを試す",
    trialLead:
      "このラダーの全履歴を別のルールで計算し直す新しいラダーを作り、ランキングを比較できます。このラダーとウォレットには影響しません。",
    start: "この履歴から新しいラダーを作成",
    boards: "ランキングの比較",
    beside: "比較するラダー",
    choose: "ラダーを選択",
    reading: (other, own) => `数値は「${other} → ${own}」の順です。`,
    rank: "ランキング",
    places: "順位の上昇",
    absent: "このラダーのみ",
    empty: "このラダーのランキングにはまだ誰もいません。比較先の履歴をコピーすると表示されます。",
    copy: "履歴をこのラダーにコピー",
    question: (other) => `${other} の履歴をコピーしますか？`,
    copying:
      "試合と成績の調整を、このラダーのルールで計算し直します。ウォレットは変動しません。初回は、プレイヤーのいないラダーに限ります。2回目以降は、訂正を含む差分だけを追加します。",
    confirm: "履歴をコピー",
  },
});

type PairProps = LadderProps & { other: Ladder };

function Row({ ladder, other, entry, graded }: PairProps & { entry: Standing; graded: boolean }) {
  const words = useWords();
  const ratingName = useRatingName(ladder);
  const grade = useGradeName(ladder)(entry.grade_id);
  const { beside } = entry;
  const otherGrade = useGradeName(other)(beside?.grade_id ?? null);
  const [before, after] = [beside?.rank ?? null, entry.rank];
  return (
    <tr>
      <td class="whole">
        <PlayerLink ladder={ladder.id} player={entry.player} name={entry.name} />{" "}
        {!beside && <span class="badge">{words.absent}</span>}
      </td>
      <td class="number" data-label={words.rank}>
        <BeforeAfter before={before} after={after} />
      </td>
      <td class="number">
        <strong>{before !== null && after !== null && <Signed value={before - after} />}</strong>
      </td>
      <td class="number" data-label={ratingName}>
        <BeforeAfter before={beside?.rating ?? null} after={entry.rating} />
      </td>
      <td class="number">
        <strong>{beside && <Signed value={entry.rating - beside.rating} />}</strong>
      </td>
      {graded && (
        <td class="number">
          {beside?.grade_id && otherGrade !== grade && <span class="muted">{otherGrade} → </span>}
          {grade}
        </td>
      )}
    </tr>
  );
}

function Boards({ ladder, other }: PairProps) {
  const words = useWords();
  const common = useCommonWords();
  const ratingName = useRatingName(ladder);
  const cursor = useQuery().get("cursor");
  const load = useLoad(
    (signal) => client.leaderboard(ladder.id, { beside: other.id, limit: 50, cursor }, { signal }),
    [ladder.id, other.id, cursor],
  );
  const graded = ladder.grades.length > 0;
  const columns = [
    common.player,
    { figure: words.rank },
    { figure: words.places },
    { figure: ratingName },
    { figure: common.change },
    graded && { figure: common.grade },
  ];
  return (
    <Loaded load={load}>
      {({ entries, next }) => (
        <PagedTable
          label={words.boards}
          columns={columns}
          class="folding compared"
          empty={words.empty}
          name="cursor"
          next={next}
        >
          {entries.map((entry) => (
            <Row key={entry.player} {...{ ladder, other, entry, graded }} />
          ))}
        </PagedTable>
      )}
    </Loaded>
  );
}

function Comparison({ ladder }: LadderProps) {
  const words = useWords();
  const others = useWorkspace().ladders.filter(({ id }) => id !== ladder.id);
  const beside = useQuery().get("beside");
  const other = others.find(({ id }) => id === beside);
  const [copying, setCopying] = useState(false);
  return (
    <Card title={words.boards}>
      <div class="finder">
        <SelectField
          label={words.beside}
          hint={other && words.reading(other.name, ladder.name)}
          value={other?.id ?? ""}
          options={[["", words.choose], ...others.map(({ id, name }) => [id, name] as const)]}
          onValue={(id) => amend({ beside: id || null, cursor: null })}
        />
        {other && <Button onClick={() => setCopying(true)}>{words.copy}</Button>}
      </div>
      {other && <Boards ladder={ladder} other={other} />}
      {other && copying && (
        <Confirm
          title={words.question(other.name)}
          label={words.confirm}
          confirm={() => copyHistory(ladder.id, other.id)}
          onClose={() => setCopying(false)}
        >
          <p>{words.copying}</p>
        </Confirm>
      )}
    </Card>
  );
}

export function Compare({ ladder }: LadderProps) {
  const words = useWords();
  const { unlimited } = useWorkspace();
  return (
    <RulesFrame ladder={ladder} tab="compare">
      {() => (
        <>
          <Comparison ladder={ladder} />
          {unlimited && (
            <Card title={words.trial}>
              <p class="muted">{words.trialLead}</p>
              <div class="row">
                <Link class="button" to={{ view: "new-ladder", from: ladder.id }}>
                  {words.start}
                </Link>
              </div>
            </Card>
          )}
        </>
      )}
    </RulesFrame>
  );
}
