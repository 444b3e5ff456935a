import { translations } from "../../shared/language";
import { Button, SelectField, TextField } from "../kit/form";
import { Glyph } from "../kit/glyph";
import { replaced, upTo } from "../kit/numbers";
import { useCommonWords } from "../kit/words";
import type { LadderProps } from "../workspace";
import { PlayerField } from "./player-field";
import {
  blankMember,
  firstSeatOf,
  type Member,
  seatField,
  type Sheet,
  type Side,
  stayed,
} from "./sheet";

const useWords = translations({
  en: {
    side: (number: number) => `Side ${number}`,
    player: (number: number) => `Player ${number}`,
    finish: "Finish",
    stayed: "Played to the end",
    score: "Score",
    game: (number: number) => `Game ${number}`,
    teammate: "Add a teammate",
    remove: (who: string) => `Remove ${who}`,
    last: "Takes the last place",
  },
  ja: {
    side: (number) => `サイド ${number}`,
    player: (number) => `プレイヤー ${number}`,
    finish: "終了状況",
    stayed: "最後までプレイ",
    score: "スコア",
    game: (number) => `第${number}ゲーム`,
    teammate: "チームメイトを追加",
    remove: (who) => `${who} を削除`,
    last: "最下位として扱います",
  },
});

interface SideProps extends LadderProps {
  sheet: Sheet;
  side: Side;
  index: number;
  /** Null takes the side away. */
  onChange: (side: Side | null) => void;
}

function Outcome({ sheet, side, index, onChange }: Omit<SideProps, "ladder">) {
  const words = useWords();
  const common = useCommonWords();
  const seat = firstSeatOf(sheet.sides, index);
  const { mode } = sheet;
  if (!stayed(side) && !(sheet.leaversPlaced && mode === "place"))
    return (
      <p class="hint" style={{ "--fields": mode === "games" ? sheet.games : 1 }}>
        {words.last}
      </p>
    );
  if (mode !== "games") {
    return (
      <TextField
        label={mode === "place" ? common.place : words.score}
        name={seatField(seat, mode)}
        inputMode={mode === "place" ? "numeric" : undefined}
        value={side[mode]}
        onValue={(text) => onChange({ ...side, [mode]: text })}
      />
    );
  }
  const scores = upTo(sheet.games).map((game) => side.games[game] ?? "");
  return (
    <>
      {scores.map((score, game) => (
        <TextField
          key={game}
          label={words.game(game + 1)}
          name={seatField(seat, `game_scores[${game}]`)}
          value={score}
          onValue={(text) => onChange({ ...side, games: replaced(scores, game, text) })}
        />
      ))}
    </>
  );
}

export function SideFields({ ladder, ...props }: SideProps) {
  const words = useWords();
  const common = useCommonWords();
  const { sheet, side, index, onChange } = props;
  const { sides, side_size } = ladder.rules.match;
  const { members } = side;
  const first = firstSeatOf(sheet.sides, index);
  const set = (changed: Member[]) =>
    onChange(changed.length >= side_size.min ? { ...side, members: changed } : null);
  const shrinks = members.length > side_size.min;
  const removable = shrinks || sheet.sides.length > sides.min;
  // Places start out filled in, so Enter in one would record the rest before they were looked at.
  const holdEnter = (event: KeyboardEvent) => {
    if (event.key === "Enter" && sheet.mode === "place") event.preventDefault();
  };
  return (
    <div class="side-row" role="group" aria-label={words.side(index + 1)}>
      <span class="side-number" aria-hidden="true">
        {index + 1}
      </span>
      <div class="members">
        {members.map((member, at) => (
          <div class="member" key={at}>
            <PlayerField
              ladder={ladder.id}
              label={words.player(first + at + 1)}
              name={seatField(first + at, "player")}
              value={member.player}
              onValue={(player) => set(replaced(members, at, { ...member, player }))}
            />
            <SelectField
              label={words.finish}
              name={seatField(first + at, "exit")}
              value={member.exit}
              options={[
                ["", words.stayed],
                ["disconnect", common.exits.disconnect],
                ["concede", common.exits.concede],
              ]}
              onValue={(exit) => set(replaced(members, at, { ...member, exit }))}
            />
            {removable && (shrinks || at === 0) && (
              <Button
                look="quiet"
                label={words.remove(
                  shrinks || side_size.min === 1
                    ? words.player(first + at + 1)
                    : words.side(index + 1),
                )}
                onClick={() => set(members.filter((_, each) => each !== at))}
              >
                <Glyph name="remove" />
              </Button>
            )}
          </div>
        ))}
        {members.length < side_size.max && (
          <Button look="small quiet" onClick={() => set([...members, blankMember])}>
            <Glyph name="plus" />
            {words.teammate}
          </Button>
        )}
      </div>
      <div class="outcome" onKeyDown={holdEnter}>
        <Outcome {...props} />
      </div>
    </div>
  );
}
