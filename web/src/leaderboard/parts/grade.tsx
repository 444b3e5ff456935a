import { mix, readable } from "../../shared/color";
import { localName, useLanguage } from "../../shared/language";
import { token, useTheme } from "../../shared/theme";
import type { Grade, Ladder, Standing } from "../../shared/types";
import { useLadder } from "../ladder";
import { useCommonWords } from "../words";

const ramp = ["#8f9488", "#5f9e6e", "#2f9aa3", "#3f6fd1", "#8a55cf", "#d1493a", "#d9a514"];

/** A grade without a colour takes one by its height in the table. */
export function gradeColor(ladder: Ladder, grade: Grade): string {
  const height =
    (ladder.grades.indexOf(grade) / Math.max(ladder.grades.length - 1, 1)) * (ramp.length - 1);
  const [below = "#8f9488", above = below] = ramp.slice(Math.floor(height));
  return grade.color ?? mix(below, above, height % 1);
}

type Honours = Pick<Standing, "grade" | "grade_id"> & Partial<Pick<Standing, "title" | "title_id">>;

/** The title if there is one, or else the grade. */
export function Badge({ of: { grade, grade_id, title, title_id } }: { of: Honours }) {
  const words = useCommonWords();
  const language = useLanguage();
  const ladder = useLadder();
  useTheme();
  if (title != null) {
    const known = ladder.titles.find(({ id }) => id === title_id);
    return <bdi class="badge title">{known ? localName(known, language) : title}</bdi>;
  }
  if (grade === null) return null;
  const known = ladder.grades.find(({ id }) => id === grade_id);
  // A match may name a grade of earlier rules.
  if (!known)
    return <bdi class="badge plain">{grade_id === "unranked" ? words.unranked : grade}</bdi>;
  const color = gradeColor(ladder, known);
  const background = mix(token("--surface"), color, 0.18);
  return (
    <bdi class="badge" style={{ "--grade": color, background, color: readable(color, background) }}>
      {localName(known, language)}
    </bdi>
  );
}

export function TitleBadge({ id }: { id: string }) {
  return <Badge of={{ grade: null, grade_id: null, title: id, title_id: id }} />;
}
