// Every correction goes the same way: a reason, a dry run, its findings shown, and then the write.
import type { ComponentChildren } from "preact";
import type { Query } from "../../shared/api";
import { translations } from "../../shared/language";
import { navigate } from "../../shared/route";
import { Loaded } from "../../shared/states";
import { type Action, refuse, useAction } from "../kit/action";
import { Dialog } from "../kit/dialog";
import { draftKey, useDraft } from "../kit/draft";
import { Button, Form, Submit, TextField } from "../kit/form";
import { useCommonWords } from "../kit/words";
import type { LadderProps } from "../workspace";
import { Failure, Findings, Running } from "./findings";
import { showJob, startJob, useJob } from "./jobs";

const useWords = translations({
  en: {
    shown:
      "Players see this, as you write it: on the match, and on the profile of everyone who moves.",
    preview: "Preview the changes",
    told: "Players will be told:",
    nothing: "This would change nothing.",
    later:
      "Nothing is changed until you confirm. Matches that end before then are taken into account.",
  },
  ja: {
    shown:
      "入力した文面は、試合のページと、変動したプレイヤーのプロフィールにそのまま公開されます。",
    preview: "変更をプレビュー",
    told: "プレイヤーに表示される理由：",
    nothing: "変更される内容はありません。",
    later: "確定するまで変更されません。確定までに終了した試合も計算に含まれます。",
  },
});

interface Wording {
  question: string;
  /** Of the button that confirms. */
  label: string;
}

interface PreviewProps extends LadderProps, Wording {
  id: string;
  confirm: () => Promise<void>;
  onClose: () => void;
}

function Preview({ ladder, id, question, label, confirm, onClose }: PreviewProps) {
  const words = useWords();
  const common = useCommonWords();
  const action = useAction();
  const load = useJob(ladder.id, id);
  const changes = load.data?.state === "done" && load.data.matches > 0;
  return (
    <Dialog title={question} onClose={onClose}>
      <Form action={action} submit={confirm}>
        <Loaded load={load}>
          {(job) => {
            if (job.state === "running") return <Running />;
            if (job.state === "failed") {
              return <Failure job={job} />;
            }
            if (!changes) return <p class="note">{words.nothing}</p>;
            return (
              <>
                <Findings ladder={ladder} job={job} />
                <p class="note warn">
                  {words.told}{" "}
                  <strong>
                    <bdi>{job.reason}</bdi>
                  </strong>
                </p>
                <p class="hint">{words.later}</p>
              </>
            );
          }}
        </Loaded>
        <Submit label={label} danger disabled={!changes}>
          <Button onClick={onClose}>{common.cancel}</Button>
        </Submit>
      </Form>
    </Dialog>
  );
}

interface ProposalProps extends LadderProps, Wording {
  /** Under the ladder's path. */
  route: string;
  action: Action;
  /** The body, but for its reason. It may refuse. */
  details?: () => object;
  /** Drops the draft of the fields, once it is confirmed or cancelled. */
  onEnd?: () => void;
  /** Where cancelling leads. */
  back: Query;
  children: ComponentChildren;
}

interface Proposed {
  reason: string;
  /** In the draft, so that a reload returns to it, and what is confirmed is what was previewed. */
  preview: { id: string; body: object } | null;
}

export function Proposal(props: ProposalProps) {
  const { ladder, route, action, details, onEnd, back, question, label, children } = props;
  const words = useWords();
  const common = useCommonWords();
  const draft = useDraft<Proposed>(draftKey("correction", ladder.id, route), {
    reason: "",
    preview: null,
  });
  const { reason, preview } = draft.value;
  const end = () => {
    draft.drop();
    onEnd?.();
  };
  const propose = async () => {
    const body = { ...details?.(), reason: reason.trim() || refuse("reason", common.required) };
    const { id } = await startJob(ladder.id, route, body, true);
    draft.change({ preview: { id, body } });
  };
  const confirm = async (body: object) => {
    const job = await startJob(ladder.id, route, body);
    end();
    showJob(job);
  };
  const cancel = () => {
    end();
    navigate(back);
  };
  return (
    <>
      <Form action={action} submit={propose} class="card">
        {children}
        <TextField
          label={common.reason}
          name="reason"
          hint={words.shown}
          value={reason}
          onValue={(text) => draft.change({ reason: text })}
        />
        <Submit label={words.preview}>
          <Button look="quiet" onClick={cancel}>
            {common.cancel}
          </Button>
        </Submit>
      </Form>
      {preview && (
        <Preview
          {...{ ladder, question, label }}
          id={preview.id}
          confirm={() => confirm(preview.body)}
          onClose={() => draft.change({ preview: null })}
        />
      )}
    </>
  );
}
