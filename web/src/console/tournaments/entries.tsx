import type { Entry } from "banzuke-client";
import { useState } from "preact/hooks";
import { type ApiError, asApiError, path } from "../../shared/api";
import { isolated } from "../../shared/names";
import { useSideName } from "../../shared/tournament/parts";
import { Reader, useViewer } from "../../shared/tournament/viewer";
import { useEventWords } from "../../shared/tournament/words";
import { Reason, Refusal, refuse, useAction } from "../kit/action";
import { Confirm, Dialog } from "../kit/dialog";
import { draftKey, useDraft } from "../kit/draft";
import { Button, Field, Form, Submit, TextField } from "../kit/form";
import { readWhole } from "../kit/numbers";
import { announce } from "../kit/toast";
import { useCommonWords } from "../kit/words";
import { PlayerField } from "../result/player-field";
import { edited, usePost } from "./post";
import { useDeskWords } from "./words";

const isListed = ({ state }: Entry) => state === "entered" || state === "waiting";

/** Of "ann, bob" or "Red Foxes = ann, bob". */
function teamOf(line: string) {
  const [, name, members = ""] = /^(?:(.*)[=＝])?(.*)$/.exec(line) ?? [];
  const [player, ...teammates] = members.split(/[,、，]/).flatMap((id) => id.trim() || []);
  return { player, teammates, name: name?.trim() || undefined };
}

export function AddEntrants({ onClose }: { onClose: () => void }) {
  const [words, shared, common] = [useDeskWords(), useEventWords(), useCommonWords()];
  const { event, ladder } = useViewer();
  const post = usePost({ quiet: true });
  const action = useAction();
  const draft = useDraft(draftKey("entrants", ladder.id, event.id), { lines: "", division: "" });
  const [found, setFound] = useState("");
  const [refused, setRefused] = useState<[line: string, error: ApiError][]>([]);
  const teams = ladder.rules.match.side_size.max > 1;
  const listed = () => [...draft.value.lines.split("\n"), found].flatMap((l) => l.trim() || []);
  const keep = (lines: string[]) => {
    draft.change({ lines: lines.join("\n") });
    setFound("");
  };

  const submit = async () => {
    const lines = listed();
    if (lines.length === 0) refuse("lines", common.required);
    const typed = draft.value.division.trim();
    const division = typed ? (readWhole(typed) ?? refuse("division", common.notWhole)) : undefined;
    const failures: typeof refused = [];
    const left: string[] = [];
    // In turn, as the order decides who waits. Once the server is gone, the rest are not tried.
    for (const line of lines) {
      try {
        if (failures.at(-1)?.[1].status === 0) left.push(line);
        else await post("entries", { ...(teams ? teamOf(line) : { player: line }), division });
      } catch (error) {
        failures.push([line, asApiError(error)]);
        left.push(line);
      }
    }
    edited();
    setRefused(failures);
    if (left.length > 0) {
      keep(left);
      return;
    }
    draft.drop();
    announce(words.entered(lines.length));
    onClose();
  };
  return (
    <Dialog title={words.add} onClose={onClose}>
      <Form action={action} submit={submit}>
        <div class="look-up">
          <PlayerField
            ladder={ladder.id}
            label={words.lookUp}
            name="player"
            value={found}
            onValue={setFound}
          />
          <Button onClick={() => keep(listed())}>{words.append}</Button>
        </div>
        <Field label={words.list} name="lines" hint={teams ? words.teamHint : words.soloHint}>
          {(wiring) => (
            <textarea
              {...wiring}
              class="entrant-lines"
              rows={8}
              autocapitalize="off"
              spellcheck={false}
              value={draft.value.lines}
              onInput={({ currentTarget }) => draft.change({ lines: currentTarget.value })}
            />
          )}
        </Field>
        {event.setup.league && (
          <TextField
            label={shared.division}
            name="division"
            optional
            inputMode="numeric"
            value={draft.value.division}
            onValue={(division) => draft.change({ division })}
          />
        )}
        {refused.length > 0 && (
          <div class="note bad" role="alert">
            {words.someRefused}
            <ul>
              {refused.slice(0, 20).map(([line, error], at) => (
                <li key={at}>
                  <code>{line}</code> <Reason error={error} />
                </li>
              ))}
            </ul>
            {refused.length > 20 && words.andMore(refused.length - 20)}
          </div>
        )}
        <Submit label={words.enter}>
          <Button onClick={onClose}>{common.close}</Button>
        </Submit>
      </Form>
    </Dialog>
  );
}

export function CheckInAll({ onClose }: { onClose: () => void }) {
  const words = useDeskWords();
  const viewer = useViewer();
  const post = usePost({ quiet: true });
  const checkIn = async () => {
    for (const entry of await new Reader(viewer).all("entries")) {
      if (isListed(entry) && !entry.checked_in) await post(path`entries/${entry.player}/check-in`);
    }
    edited();
  };
  return (
    <Confirm title={words.checkInSure} label={words.checkInAll} confirm={checkIn} onClose={onClose}>
      {null}
    </Confirm>
  );
}

export function EntryTools({ entry }: { entry: Entry }) {
  const words = useDeskWords();
  const { state, setup } = useViewer().event;
  const name = isolated(useSideName()(entry));
  const post = usePost();
  const action = useAction();
  const [asked, setAsked] = useState<"withdraw" | "disqualify" | null>(null);
  const [running, listed] = [state === "running", isListed(entry)];
  if (!running && state !== "registration") return null;
  const send = (change: string) => post<undefined>(path`entries/${entry.player}/${change}`);
  const button = (text: string, onClick: () => void, look = "small quiet") => (
    <Button look={look} label={words.of(text, name)} onClick={onClick}>
      {text}
    </Button>
  );
  const due = !running && listed && setup.check_in_at !== null && !entry.checked_in;
  return (
    <div class="row">
      {due && button(words.checkIn, () => action.run(() => send("check-in")), "small")}
      {listed && button(words.withdraw, () => setAsked("withdraw"))}
      {(listed || (running && entry.state === "withdrawn" && entry.seed != null)) &&
        button(words.disqualify, () => setAsked("disqualify"))}
      <Refusal error={action.error} />
      {asked && (
        <Confirm
          title={words.sure(words[asked], name)}
          label={words[asked]}
          danger
          confirm={() => send(asked)}
          onClose={() => setAsked(null)}
        >
          <p>{words[running ? "after" : "before"][asked]}</p>
        </Confirm>
      )}
    </div>
  );
}
