// A date and time in the operator's own time zone.
import { translations } from "../../shared/language";
import { refuse } from "./action";
import { type FieldProps, TextField } from "./form";

const useWords = translations({
  en: {
    past: "Enter a date and time that has passed.",
    future: "Enter a date and time that is still to come.",
  },
  ja: { past: "過去の日時を入力してください。", future: "未来の日時を入力してください。" },
});

/** Optional unless it is told otherwise. */
export function TimeField(props: FieldProps & { value: string; onValue: (text: string) => void }) {
  return (
    <div class="short-field">
      <TextField type="datetime-local" optional {...props} />
    </div>
  );
}

/** Gives the field's value as the API takes it, or refuses at the field. */
export function useTimeReader(
  when: "past" | "future",
): (name: string, text: string) => string | undefined {
  const words = useWords();
  return (name, text) => {
    // A date that is typed in part reads as blank. Behind a dialog, it is another form's.
    const within = document.querySelector("dialog[open]") ?? document;
    const partial = within.querySelector("[type=datetime-local]:invalid") !== null;
    const ahead_ms = Date.parse(text) - Date.now();
    if (partial || (when === "past" ? ahead_ms > 60_000 : ahead_ms <= 0)) refuse(name, words[when]);
    return text ? new Date(text).toISOString() : undefined;
  };
}
