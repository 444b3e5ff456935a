import { useFormat } from "../../shared/format";
import { Failed } from "../../shared/states";
import { useLadder } from "../ladder";
import { useLive } from "../live";
import { Bar, Card, Stars } from "../parts/figures";
import { Badge, gradeColor, TitleBadge } from "../parts/grade";
import { useLadderStatistics } from "../statistics";
import { useCommonWords } from "../words";
import { Rows, Sentences } from "./parts";
import { useWords } from "./words";

export function GradesCard() {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const ladder = useLadder();
  const { protected_matches } = ladder.rules;
  const { data, error, reload } = useLadderStatistics();
  useLive(reload, 10_000);
  const counts = new Map(data?.grades.map(({ id, players }) => [id, players]));
  const most = Math.max(1, ...counts.values());
  const row = (id: string, name: string, from: string, color: string) => {
    const count = counts.get(id) ?? 0;
    return (
      <tr key={id}>
        <th scope="row">
          <Badge of={{ grade: name, grade_id: id }} />
        </th>
        <td class="number">{from}</td>
        <td class="drawn">
          <Bar share={count / most} color={color} />
        </td>
        <td class="number">{data && format.number(count)}</td>
        <td class="number muted">{data && format.percent(count / Math.max(data.players, 1))}</td>
      </tr>
    );
  };
  return (
    <Card title={words.grades} aside={data && common.playerCount(data.players)}>
      <Sentences
        of={[words.gradesNote, protected_matches > 0 && words.protection(protected_matches)]}
      />
      <table class="spread">
        <thead>
          <tr>
            <th scope="col">{common.grade}</th>
            <th scope="col" class="number">
              {words.from}
            </th>
            <th scope="colgroup" class="number" colSpan={3}>
              {words.players}
            </th>
          </tr>
        </thead>
        <tbody>
          {ladder.grades
            .map((grade) =>
              row(grade.id, grade.name, format.number(grade.from), gradeColor(ladder, grade)),
            )
            .reverse()}
          {counts.has("unranked") && row("unranked", common.unranked, "–", "var(--line-strong)")}
        </tbody>
      </table>
      {!data && error && <Failed error={error} retry={reload} />}
    </Card>
  );
}

export function TitlesCard() {
  const words = useWords();
  const { titles, rules } = useLadder();
  const won = rules.seasons?.prizes.some(({ title }) => title !== null) ?? false;
  return (
    <Card title={words.titles}>
      <Sentences of={[words.titlesNote, won && words.titlesWon]} />
      <ul class="titles">
        {titles.map(({ id, permanent }) => (
          <li key={id}>
            <TitleBadge id={id} />
            {permanent && <small>{words.permanent}</small>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ConfidenceCard() {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const { placement, confidence } = useLadder().rules;
  const bySigma = confidence.stars.some(({ sigma }) => sigma !== null);
  const rows = [{ matches: 0, sigma: null }, ...confidence.stars].map(({ matches, sigma }, at) => [
    <Stars key="stars" count={at + 1} />,
    format.number(matches),
    ...(bySigma ? [sigma === null ? "–" : format.number(sigma)] : []),
  ]);
  const placed = placement.matches > 0;
  return (
    <Card title={placed ? words.placementAndStars : common.confidence}>
      <Sentences
        of={[
          placed && words.placement(placement.matches),
          placed && placement.hide_grade && words.hiddenGrade,
          words.starsNote,
        ]}
      />
      <Rows
        headings={[words.stars, common.matches, ...(bySigma ? [words.sigma] : [])]}
        rows={rows}
      />
    </Card>
  );
}
