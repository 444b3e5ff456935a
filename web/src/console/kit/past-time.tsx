// An optional date and time that has passed, in the operator's own time zone.
import { translations } from "../../shared/language";
import { refuse } from "./action";
import { type FieldProps, TextField } from "./form";

const useWords = translations({
  en: { bad: "Enter a date and time that has passed." },
  ja: { bad: "過去の日時を入力してください。" },
});

export function PastTimeField(
  props: FieldProps & { value: string; onValue: (text: string) => void },
) {
  return (
    <div class="past-time">
      <TextField type="datetime-local" optional {...props} />
    </div>
  );
}

/** Gives the field's value as the API takes it, or refuses at the field. */
export function usePastTimeReader(): (name: string, text: string) => string | undefined {
  const words = useWords();
  return (name, text) => {
    // A date that is typed in part reads as blank.
    const partial = document.querySelector("[type=datetime-local]:invalid") !== null;
    if (partial || Date.parse(text) > Date.now() + 60_000) refuse(name, words.bad);
    return text ? new Date(text).toISOString() : undefined;
  };
}
