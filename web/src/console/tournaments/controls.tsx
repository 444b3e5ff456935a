// Where a tournament stands, and the organiser's next step.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Link, navigate } from "../../shared/route";
import { lastRound, latestOf, stagesOf } from "../../shared/tournament/event";
import { StateMark } from "../../shared/tournament/parts";
import { Summary, useFormatName } from "../../shared/tournament/terms";
import { useViewer } from "../../shared/tournament/viewer";
import { Refusal, useAction } from "../kit/action";
import { Confirm } from "../kit/dialog";
import { Button } from "../kit/form";
import { Card } from "../kit/layout";
import { AddEntrants, CheckInAll } from "./entries";
import { usePost } from "./post";
import { useDeskWords } from "./words";

type Question = "start" | "finish" | "endStage" | "cancel" | "add" | "checkIn";

function Steps() {
  const words = useDeskWords();
  const { event, home } = useViewer();
  const post = usePost();
  const action = useAction();
  // With the round that it is about, which the clock may start while it is on the screen.
  const [asked, setAsked] = useState<{ question: Question; round: number } | null>(null);
  const { state, setup, open_fixtures, drawing, notice } = event;
  const round = event.round + 1;
  const stage = latestOf(stagesOf(event));
  const running = state === "running";
  const byRound = stage?.kind === "swiss" || stage?.kind === "tables";
  const roundsLeft = stage !== undefined && round <= stage.last_round;
  const done = running && round > lastRound(event);
  const blocked = open_fixtures > 0 || drawing;

  const ask = (question: Question) => () => setAsked({ question, round });
  const close = () => setAsked(null);
  const draw = async (end_stage?: true) => {
    await post("rounds", { round: asked?.round ?? round, end_stage });
    navigate(home, { stay: true });
  };
  const sure = (title: string, label: string, work: () => Promise<void>, note: string) => (
    <Confirm title={title} label={label} confirm={work} onClose={close}>
      <p>{note}</p>
    </Confirm>
  );
  const startNote = [words.startNote, setup.check_in_at && words.dropNote].join(" ");
  const endNote = stage?.advance ? words.endStageNote : words.finishNote;
  const dialogs: Record<Question, ComponentChildren> = {
    start: sure(words.startSure, words.start(1), draw, startNote),
    finish: sure(words.finishSure, words.finish, draw, words.finishNote),
    endStage: sure(words.endStageSure, words.endStage, () => draw(true), endNote),
    cancel: (
      <Confirm
        title={words.cancelSure}
        label={words.cancel}
        dismiss={words.keep}
        danger
        confirm={() => post("cancel")}
        onClose={close}
      >
        <p>{words.cancelNote}</p>
      </Confirm>
    ),
    add: <AddEntrants onClose={close} />,
    checkIn: <CheckInAll onClose={close} />,
  };
  const next = done ? ask("finish") : running ? () => action.run(draw) : ask("start");
  return (
    <>
      {notice === null ? (
        <Refusal error={action.error} />
      ) : (
        <p class="note warn" role="status">
          {words.notice}
          <span class="detail" lang="en">
            {notice}
          </span>
        </p>
      )}
      {blocked && <p class="muted">{drawing ? words.drawing : words.open(open_fixtures)}</p>}
      <div class="row">
        <Button look="primary" disabled={blocked} busy={action.busy} onClick={next}>
          {done ? words.finish : words.start(round)}
        </Button>
        {running && byRound && roundsLeft && (
          <Button disabled={blocked} onClick={ask("endStage")}>
            {words.endStage}
          </Button>
        )}
        {(!running || (byRound && roundsLeft && stage.number === 1)) && (
          <Button onClick={ask("add")}>{words.add}</Button>
        )}
        {!running && setup.check_in_at !== null && (
          <Button onClick={ask("checkIn")}>{words.checkInAll}</Button>
        )}
        <Button look="danger event-end" onClick={ask("cancel")}>
          {words.cancel}
        </Button>
      </div>
      {asked && dialogs[asked.question]}
    </>
  );
}

export function Controls() {
  const words = useDeskWords();
  const { event } = useViewer();
  const { state, setup, ladder, id } = event;
  return (
    <Card title={useFormatName()(event)} aside={<StateMark of={event} />}>
      <Summary of={event} />
      {(state === "registration" || state === "running") && <Steps />}
      {state === "finished" && setup.league && (
        <div class="row">
          <Link class="button primary" to={{ view: "tournament-setup", ladder, follows: id }}>
            {words.nextSeason}
          </Link>
        </div>
      )}
    </Card>
  );
}
