import { useFormat } from "../../shared/format";
import { localName, useLanguage } from "../../shared/language";
import { Link } from "../../shared/route";
import type { Standing } from "../../shared/types";
import { useLadder } from "../ladder";
import { Bar, Card, Change, Facts, Stars, useRatingName } from "../parts/figures";
import { Badge, gradeColor } from "../parts/grade";
import { useCommonWords } from "../words";
import { useWords } from "./words";

function NextGrade({ standing }: { standing: Standing }) {
  const words = useWords();
  const format = useFormat();
  const language = useLanguage();
  const ladder = useLadder();
  const at = ladder.grades.findIndex(({ id }) => id === standing.grade_id);
  const [grade, next] = [ladder.grades[at], ladder.grades[at + 1]];
  if (!grade) return null;
  const share = next ? (standing.rating - grade.from) / (next.from - grade.from) : 1;
  return (
    <div class="progress">
      <b>
        {next
          ? words.toNext(next.from - standing.rating, localName(next, language))
          : words.topGrade}
      </b>
      <span class="muted">{next && format.number(next.from)}</span>
      <Bar share={share} color={gradeColor(ladder, grade)} />
    </div>
  );
}

/** What keeps them off the board, or in their grade. */
function Notices({ standing }: { standing: Standing }) {
  const words = useWords();
  const { inactivity } = useLadder().rules;
  const { banned, inactive, opponents_needed, protected_matches } = standing;
  const notices = banned
    ? [words.banned]
    : [
        inactive && words.inactive(inactivity?.unlist === true),
        opponents_needed > 0 && words.opponentsNeeded(opponents_needed),
        protected_matches > 0 && words.protectedFor(protected_matches),
      ];
  return (
    <>
      {notices.filter(Boolean).map((text) => (
        <p key={text} class="hint notice">
          {text}
        </p>
      ))}
    </>
  );
}

export function StandingCard({ standing }: { standing: Standing }) {
  const words = useWords();
  const format = useFormat();
  const { id, rules } = useLadder();
  const { rank, matches, player, grade, grade_id } = standing;
  const place =
    rank === null ? (
      words[standing.banned || standing.inactive ? "offBoard" : "unlisted"]
    ) : (
      <Link to={{ ladder: id, around: player }}>{words.rank(rank)}</Link>
    );
  return (
    <Card title={useRatingName()} aside={place}>
      <div class="standing">
        <b>{format.number(standing.rating)}</b>
        {matches > 0 && (
          <span>
            <Change by={standing.last_change} />
            <small>{words.lastChange}</small>
          </span>
        )}
        <Badge of={{ grade, grade_id }} />
      </div>
      {standing.provisional && (
        <div class="progress">
          <b>{words.placement}</b>
          <span class="muted">{words.placed(matches, rules.placement.matches)}</span>
          <Bar share={matches / rules.placement.matches} />
        </div>
      )}
      <NextGrade standing={standing} />
      <Notices standing={standing} />
    </Card>
  );
}

export function RecordCard({ standing }: { standing: Standing }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const { average_place } = standing;
  const { seasons } = useLadder().rules;
  return (
    <Card title={words.record} aside={seasons && common.thisSeason}>
      <div class="progress win-share">
        <b>{common.winRate}</b>
        <b>{format.percent(standing.win_rate)}</b>
        <Bar share={standing.win_rate} />
      </div>
      <Facts
        of={[
          [common.matches, format.number(standing.matches)],
          [words.wins, format.number(standing.wins)],
          [common.averagePlace, average_place === null ? null : format.twoDecimals(average_place)],
          [common.confidence, <Stars key="stars" count={standing.confidence} />],
        ]}
      />
    </Card>
  );
}
