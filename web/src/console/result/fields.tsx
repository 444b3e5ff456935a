// The fields of a result, for entering one and for amending one.
import "./result.css";
import { translations } from "../../shared/language";
import type { Action } from "../kit/action";
import { Button, Segments, SelectField } from "../kit/form";
import { Glyph } from "../kit/glyph";
import { replaced, upTo } from "../kit/numbers";
import { TimeField, useTimeReader } from "../kit/time-field";
import { useCommonWords } from "../kit/words";
import type { LadderProps } from "../workspace";
import { blankSide, seatsOf, type Sheet, type Side } from "./sheet";
import { SideFields } from "./side";

const useWords = translations({
  en: {
    mode: "Decided by",
    modes: { place: "Places", score: "Scores", games: "Game scores" },
    how: {
      place: "1 is best. Give tied sides the same place.",
      score: "The highest score wins.",
      games: "The highest total wins; the latest game breaks a tie.",
    },
    noDraws: "This ladder allows no tie for first place.",
    games: "Games",
    add: { player: "Add a player", side: "Add a side" },
    date: "Played at",
    noPlayer: "Choose a player, or enter a new id.",
    twice: "This player is already in the match.",
    badPlace: "Enter a place, from 1.",
  },
  ja: {
    mode: "勝敗の決め方",
    modes: { place: "順位", score: "スコア", games: "ゲーム別スコア" },
    how: {
      place: "1 が最上位です。同着は同じ順位にしてください。",
      score: "スコアの高い方が上位です。",
      games: "合計の高い方が上位です。同点は後のゲームで決まります。",
    },
    noDraws: "このラダーでは、1位の同着は認められません。",
    games: "ゲーム数",
    add: { player: "プレイヤーを追加", side: "サイドを追加" },
    date: "対戦日時",
    noPlayer: "プレイヤーを選ぶか、新しい ID を入力してください。",
    twice: "このプレイヤーはすでに入力されています。",
    badPlace: "1 以上の順位を入力してください。",
  },
});

/** Gives a sheet as the API takes it, or refuses at the first field that is wrong. */
export function useSheetReader() {
  const complaints = { ...useWords(), notNumber: useCommonWords().notNumber };
  const readTime = useTimeReader("past");
  return (sheet: Sheet) => ({
    players: seatsOf(sheet, complaints),
    played_at: readTime("played_at", sheet.date),
  });
}

interface FieldsProps extends LadderProps {
  sheet: Sheet;
  action: Action;
  /** Added to the words on how a match is decided. */
  hint?: string | null;
  dateHint: string;
  onChange: (changes: Partial<Sheet>) => void;
}

export function SheetFields({ ladder, sheet, action, hint, dateHint, onChange }: FieldsProps) {
  const words = useWords();
  const { rules } = ladder;
  const { sides, mode } = sheet;
  const change = (index: number, side: Side | null) => {
    action.clear(); // it names a seat by its position
    onChange({
      sides: side ? replaced(sides, index, side) : sides.filter((_, at) => at !== index),
    });
  };
  return (
    <>
      <div class="sheet-head">
        <Segments
          label={words.mode}
          value={mode}
          options={(["place", "score", "games"] as const).map((each) => [each, words.modes[each]])}
          onValue={(chosen) => onChange({ mode: chosen })}
        />
        {mode === "games" && rules.match.games === null && (
          <SelectField
            label={words.games}
            value={String(sheet.games)}
            options={upTo(25).map((at) => [String(at + 1), String(at + 1)])}
            onValue={(games) => onChange({ games: Number(games) })}
          />
        )}
      </div>
      <p class="hint">
        {words.how[mode]} {!rules.match.draws && words.noDraws} {hint}
      </p>
      <div>
        {sides.map((side, index) => (
          <SideFields
            key={index}
            {...{ ladder, sheet, side, index }}
            onChange={(changed) => change(index, changed)}
          />
        ))}
      </div>
      {sides.length < rules.match.sides.max && (
        <div class="row">
          <Button onClick={() => onChange({ sides: [...sides, blankSide(rules, sides.length)] })}>
            <Glyph name="plus" />
            {words.add[rules.match.side_size.max > 1 ? "side" : "player"]}
          </Button>
        </div>
      )}
      <TimeField
        label={words.date}
        name="played_at"
        hint={dateHint}
        value={sheet.date}
        onValue={(date) => onChange({ date })}
      />
    </>
  );
}
