import { useState } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { Field } from "../kit/form";
import { useSettled } from "../kit/time";
import { searchPlayers } from "../players/lookup";

const useWords = translations({
  en: {
    placeholder: "Name or id",
    unknown: "New to this ladder: this becomes their id",
    namesake: (id: string) => `This would be a new player. The one with this name has the id ${id}`,
  },
  ja: {
    placeholder: "名前または ID",
    unknown: "このラダーは初参加です。これが ID になります",
    namesake: (id) => `このままでは新規プレイヤーになります。同じ名前の人の ID は ${id} です`,
  },
});

interface PlayerFieldProps {
  ladder: string;
  label: string;
  name: string;
  /** Other text does not make a new player. */
  known?: boolean;
  /** The player's id. */
  value: string;
  onValue: (id: string) => void;
}

/** Suggests players as a name is typed, and says whom the id stands for. */
export function PlayerField({ ladder, label, name, known, value, onValue }: PlayerFieldProps) {
  const words = useWords();
  const format = useFormat();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const text = useSettled(value.trim(), 150);
  const found = useLoad(
    async (signal) => (text === "" ? undefined : searchPlayers(ladder, text, 50, signal)),
    [ladder, text],
  ).data;
  const options = open ? (found ?? []).slice(0, 6) : [];

  const describe = () => {
    if (!found || text !== value.trim()) return null;
    const same = found.find(({ player }) => player === text);
    if (same) return `${same.name} · ${format.number(same.rating)}`;
    if (known) return null;
    const namesake = found.find((each) => each.name === text);
    if (namesake) return <span class="caution">{words.namesake(namesake.player)}</span>;
    return found.length < 50 && words.unknown;
  };
  const choose = (id: string) => {
    onValue(id);
    setOpen(false);
  };
  const steer = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    const chosen = options[active];
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const moved = active + (event.key === "ArrowDown" ? 1 : -1);
      setActive(Math.max(-1, Math.min(moved, options.length - 1)));
      setOpen(true);
    } else if (event.key === "Enter") {
      // It never sends the result, which is rated at once.
      choose(chosen?.player ?? value);
    } else if (event.key === "Escape") {
      setOpen(false);
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <Field label={label} name={name} hint={describe()}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={options.length > 0}
            aria-controls={`${wiring.id}-list`}
            aria-activedescendant={options[active] && `${wiring.id}-${active}`}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            placeholder={words.placeholder}
            value={value}
            onInput={(event) => {
              onValue(event.currentTarget.value);
              setOpen(true);
              setActive(-1);
            }}
            onKeyDown={steer}
            onBlur={() => setOpen(false)}
          />
          <ul
            id={`${wiring.id}-list`}
            class="suggestions"
            role="listbox"
            aria-label={words.placeholder}
            hidden={options.length === 0}
            onMouseDown={(event) => event.preventDefault()}
          >
            {options.map((option, at) => (
              <li
                key={option.player}
                id={`${wiring.id}-${at}`}
                role="option"
                aria-selected={at === active}
                onClick={() => choose(option.player)}
              >
                <bdi>{option.name}</bdi> <code class="muted">{option.player}</code>
              </li>
            ))}
          </ul>
        </>
      )}
    </Field>
  );
}
