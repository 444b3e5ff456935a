import { useEffect, useRef } from "preact/hooks";
import { asApiError } from "../../shared/api";
import { translations } from "../../shared/language";
import { amend, navigate, useQuery } from "../../shared/route";
import { copyHistory } from "../corrections/jobs";
import { Refusal, refuse, useAction } from "../kit/action";
import { useDraft } from "../kit/draft";
import { Button, Check, Form, SelectField, Submit, TextField } from "../kit/form";
import { Page } from "../kit/layout";
import { announce } from "../kit/toast";
import { useCommonWords } from "../kit/words";
import { useWorkspace } from "../workspace";
import { Editor, Faults } from "./editor";
import { useFaults } from "./faults";
import { readRules, rulesPath, writeRules } from "./file";
import { entryAt, quoted, withKey, withoutKey } from "./toml-edit";
import { spansOf } from "./toml-spans";

const useWords = translations({
  en: {
    title: "New ladder",
    lead: "A ladder is one ranked mode. Start from the nearest one that you have, and change its rules.",
    id: "Id",
    idHint: "Your game calls it by this, such as season-2. It cannot be changed.",
    nameHint: "What players see.",
    source: "Start from",
    sourceHint: "Choosing one replaces the text below.",
    plain: "A plain one-against-one ladder",
    history: "Play its history again under these rules",
    historyHint:
      "No money moves. Players can see the new ladder unless its rules say private = true.",
    uncopied:
      "The ladder is created, but the copy of the history was not confirmed. Copy it again here.",
    create: "Create the ladder",
    taken: "A ladder has this id already. Choose another.",
    created: "The ladder is created.",
  },
  ja: {
    title: "新しいラダー",
    lead: "ラダーは1つのランクモードです。近いラダーを元にして、ルールを変更してください。",
    id: "ID",
    idHint: "ゲームから呼び出すときに使います（例：season-2）。後から変更できません。",
    nameHint: "プレイヤーに表示されます。",
    source: "元にするラダー",
    sourceHint: "選ぶと、下のテキストが置き換わります。",
    plain: "基本的な1対1のラダー",
    history: "元のラダーの履歴を、このルールで計算し直す",
    historyHint:
      "ウォレットは変動しません。ルールに private = true がなければ、新しいラダーは公開されます。",
    uncopied:
      "ラダーは作成しましたが、履歴のコピーを確認できませんでした。ここからもう一度コピーしてください。",
    create: "ラダーを作成",
    taken: "この ID のラダーはすでにあります。別の ID にしてください。",
    created: "ラダーを作成しました。",
  },
});

const plainRules = `name = ""
time_zone = ${quoted(Intl.DateTimeFormat().resolvedOptions().timeZone)}

[match]
sides = 2
side_size = 1

[skill]
model = "elo"
`;

/** Null while the text is not TOML. */
function nameIn(text: string): string | null {
  try {
    return entryAt(spansOf(text), ["name"])?.value.text ?? "";
  } catch {
    return null;
  }
}

/** Without what belongs to the ladder that is copied: its names in other languages, and its end. */
const asTemplate = (text: string): string =>
  spansOf(text)
    .entries.filter(
      ({ path, table }) => !table.inline && ["names", "archived"].includes(path[0] ?? ""),
    )
    .reduce((rest, { path }) => withoutKey(rest, path), text);

export function NewLadder() {
  const words = useWords();
  const common = useCommonWords();
  const { ladders, refresh } = useWorkspace();
  const action = useAction();
  const copying = useAction();
  const area = useRef<HTMLTextAreaElement>(null);
  const draft = useDraft("new-ladder", { id: "", source: "", history: false, text: plainRules });
  const { source, history, text } = draft.value;
  const id = draft.value.id.trim();
  const name = nameIn(text);
  const write = (dryRun: boolean) =>
    writeRules(id, { text, version: 0, crlf: false }, text, dryRun);
  const faults = useFaults(action, text, () => write(true));
  const named = (rules: string, as: string) => withKey(rules, ["name"], quoted(as));

  const copy = (from: string) =>
    copying.run(async () => {
      const copied = from === "" ? plainRules : (await readRules(rulesPath(from))).text;
      draft.change({ source: from, text: named(asTemplate(copied), name ?? "") });
    });
  // A link may name the ladder to start from. An edit that is under way comes first.
  const linked = useQuery().get("from");
  useEffect(() => {
    if (linked === null) return;
    amend({ from: null });
    if (text === plainRules) copy(linked);
    draft.change({ history: true });
  });
  const cancel = () => {
    draft.drop();
    navigate({});
  };
  const submit = async () => {
    if (id === "") refuse("ladder", common.required);
    if (name === "") refuse("name", common.required);
    await write(false).catch((error: unknown) => {
      if (asApiError(error).code === "version_conflict") refuse("ladder", words.taken);
      throw error;
    });
    announce(words.created);
    refresh();
    if (history && source !== "") {
      await copyHistory(id, source).catch(() => {
        announce(words.uncopied);
        navigate({ view: "compare", ladder: id, beside: source });
      });
    } else {
      navigate({ view: "rules", ladder: id });
    }
    draft.drop();
  };

  return (
    <Page title={words.title} lead={words.lead}>
      <Form action={action} submit={submit} class="new-ladder">
        <div class="card fields">
          <TextField
            label={words.id}
            name="ladder"
            hint={words.idHint}
            value={draft.value.id}
            onValue={(typed) => draft.change({ id: typed })}
          />
          {name !== null && (
            <TextField
              label={common.name}
              name="name"
              hint={words.nameHint}
              value={name}
              onValue={(typed) => draft.change({ text: named(text, typed) })}
            />
          )}
          <SelectField
            label={words.source}
            hint={words.sourceHint}
            value={source}
            options={[["", words.plain], ...ladders.map((each) => [each.id, each.name] as const)]}
            onValue={copy}
          />
        </div>
        {source !== "" && (
          <div class="card">
            <Check checked={history} onValue={(checked) => draft.change({ history: checked })}>
              {words.history}
            </Check>
            <p class="hint">{words.historyHint}</p>
          </div>
        )}
        <Refusal error={copying.error} />
        <Editor
          text={text}
          onText={(typed) => draft.change({ text: typed })}
          {...{ faults, area }}
        />
        <div class="dock stack edited">
          <Faults faults={faults} area={area} />
          <Submit label={words.create}>
            <Button look="quiet" onClick={cancel}>
              {common.cancel}
            </Button>
          </Submit>
        </div>
      </Form>
    </Page>
  );
}
