import type { Setup, Tournament } from "banzuke-client";
import { localName, useLanguage } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { isolated } from "../../shared/names";
import { navigate, useQuery } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import { eventName, tournamentPath } from "../../shared/tournament/event";
import { useEventWords } from "../../shared/tournament/words";
import type { Named } from "../../shared/types";
import { refuse, useAction } from "../kit/action";
import { type Draft, draftKey, useDraft } from "../kit/draft";
import { Button, Check, Form, SelectField, Submit, TextField } from "../kit/form";
import { Card, Page } from "../kit/layout";
import { announce } from "../kit/toast";
import { useCommonWords } from "../kit/words";
import { api, orNone } from "../session";
import type { LadderProps } from "../workspace";
import { draftOf, type SetupDraft, setupOf } from "./setup";
import { useSetupWords } from "./setup-words";
import { kindsFor, optionsOf, Stages } from "./stages";
import { useDeskWords } from "./words";

type Typed = {
  [K in keyof SetupDraft]: string extends SetupDraft[K] ? K : never;
}[keyof SetupDraft];

interface SectionProps extends LadderProps {
  draft: Draft<SetupDraft>;
  /** Play has begun. */
  begun: boolean;
}

/** The properties that tie a field to the draft. */
const binder = (draft: Draft<SetupDraft>) => (name: Typed, label: string) => ({
  name,
  label,
  value: draft.value[name],
  onValue: (value: string) => draft.change({ [name]: value }),
});

function Terms({ ladder, draft, begun }: SectionProps) {
  const [words, shared, common] = [useSetupWords(), useEventWords(), useCommonWords()];
  const language = useLanguage();
  const bound = binder(draft);
  const choice = (name: Typed, label: string, things: Named[], blank = words.any) =>
    things.length > 0 && (
      <SelectField
        {...bound(name, label)}
        options={[
          ["", blank],
          ...things.map((each) => [each.id, localName(each, language)] as const),
        ]}
      />
    );
  return (
    <fieldset class="stack" disabled={begun}>
      <Card title={shared.format}>
        <Stages draft={draft} kinds={kindsFor(ladder.rules.match.sides)} />
        <Check checked={draft.value.rated} onValue={(rated) => draft.change({ rated })}>
          {words.rated}
        </Check>
      </Card>
      <Card title={words.entry}>
        <div class="fields">
          <TextField {...bound("cap", shared.cap)} inputMode="numeric" placeholder="10,000" />
          <TextField {...bound("waiting_list", shared.waitingList)} placeholder="0" />
          {choice("from_grade", shared.fromGrade, ladder.grades)}
          {choice("to_grade", shared.toGrade, ladder.grades)}
          {choice("plan", shared.plan, ladder.rules.plans)}
        </div>
      </Card>
      <Card title={words.money}>
        <div class="fields">
          <TextField {...bound("fee", shared.fee)} inputMode="numeric" placeholder="0" />
          <TextField {...bound("added", shared.added)} inputMode="numeric" placeholder="0" />
          <TextField {...bound("currency", words.currency)} />
          <TextField {...bound("rake", shared.rake)} placeholder="0%" />
          <div class="wide">
            <TextField
              {...bound("shares", shared.prizes)}
              placeholder="100%"
              hint={words.sharesHint}
            />
          </div>
          <SelectField
            label={words.remainder}
            value={draft.value.remainder}
            options={optionsOf(words.remainders)}
            onValue={(remainder) => draft.change({ remainder })}
          />
          {choice("title_id", shared.title, ladder.titles, common.none)}
        </div>
      </Card>
    </fieldset>
  );
}

function Times({ draft }: Pick<SectionProps, "draft">) {
  const [words, shared] = [useSetupWords(), useEventWords()];
  const bound = binder(draft);
  const { late_entry } = draft.value;
  return (
    <Card title={words.clock}>
      <p class="muted">{words.clockLead}</p>
      <div class="columns">
        <TextField
          {...bound("check_in_at", shared.checkInAt)}
          type="datetime-local"
          hint={words.checkInHint}
        />
        <TextField {...bound("starts_at", shared.startsAt)} type="datetime-local" />
      </div>
      <div class="columns spans">
        <TextField {...bound("round_every_s", words.minutes(shared.roundEvery))} />
        <TextField {...bound("round_gap_s", words.minutes(shared.roundGap))} />
        <TextField {...bound("no_show_after_s", words.minutes(shared.noShowAfter))} />
      </div>
      <Check checked={late_entry} onValue={(on) => draft.change({ late_entry: on })}>
        {words.lateEntry}
      </Check>
    </Card>
  );
}

interface EditorProps extends LadderProps {
  /** The one to change. */
  event?: Tournament;
  /** The league whose next season this is. */
  last?: Tournament;
}

function Editor({ ladder, event, last }: EditorProps) {
  const [words, shared, common] = [useSetupWords(), useEventWords(), useCommonWords()];
  const language = useLanguage();
  const action = useAction();
  const { match, payout } = ladder.rules;
  const carried = last && { ...last.setup, follows: last.id, check_in_at: null, starts_at: null };
  const before: Partial<Setup> = event?.setup ?? carried ?? { currency: payout?.currency };
  const draft = useDraft(
    draftKey("tournament", ladder.id, event?.id ?? "", last?.id ?? ""),
    draftOf(event?.id ?? "", before, match.sides.min <= 2 ? "single_elimination" : "tables"),
  );
  const bound = binder(draft);
  const begun = Boolean(event?.started_at);

  const submit = async () => {
    const id = draft.value.id.trim() || refuse("id", common.required);
    // A date that is typed in part reads as blank.
    const partial = [...document.querySelectorAll("[type=datetime-local]")].findIndex((input) =>
      input.matches(":invalid"),
    );
    if (partial >= 0) refuse(partial === 0 ? "check_in_at" : "starts_at", words.partial);
    const body = setupOf(draft.value, before, begun, common);
    const route = tournamentPath(ladder.id, id);
    // The same call makes one and changes one.
    if (!event && (await api("GET", route).catch(orNone))) refuse("id", words.taken);
    await api("PUT", route, { body });
    draft.drop();
    announce(words.saved);
    navigate({ view: "tournament", ladder: ladder.id, tournament: id });
  };
  return (
    <Form action={action} submit={submit} class="setup">
      {last && <p class="note">{words.follows(isolated(eventName(last, language)))}</p>}
      {begun && <p class="note">{words.begun}</p>}
      <Card title={shared.tournament}>
        <div class="columns">
          {!event && <TextField {...bound("id", words.id)} hint={words.idHint} />}
          <TextField {...bound("name", common.name)} />
          <TextField {...bound("japanese", words.japanese)} name="names.ja" optional />
          <SelectField
            label={shared.play}
            value={draft.value.play}
            options={optionsOf(shared.plays)}
            onValue={(play) => draft.change({ play })}
          />
        </div>
      </Card>
      <Terms ladder={ladder} draft={draft} begun={begun} />
      <Times draft={draft} />
      <Submit label={event ? common.save : words.create}>
        {draft.edited && <Button onClick={draft.drop}>{common.discard}</Button>}
      </Submit>
    </Form>
  );
}

export function TournamentSetup({ ladder }: LadderProps) {
  const [words, desk, shared] = [useSetupWords(), useDeskWords(), useEventWords()];
  const query = useQuery();
  const [id, follows] = [query.get("tournament"), query.get("follows")];
  const load = useLoad(
    async (signal) => {
      const read = (name: string) =>
        api<Tournament>("GET", tournamentPath(ladder.id, name), { signal });
      if (id !== null) return { event: await read(id) };
      return follows === null ? {} : { last: await read(follows) };
    },
    [ladder.id, id, follows],
  );
  return (
    <Page title={id === null ? desk.create : words.editing} within={ladder.name}>
      <Loaded load={load} refusals={{ tournament_not_found: <Empty title={shared.missing} /> }}>
        {(found) => <Editor ladder={ladder} {...found} />}
      </Loaded>
    </Page>
  );
}
