// A player's plans and block list, which hold on every ladder.
import type { Membership } from "banzuke-client";
import { useState } from "preact/hooks";
import { path } from "../../shared/api";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useNameIn } from "../../shared/names";
import { refuse, useAction } from "../kit/action";
import { Confirm } from "../kit/dialog";
import { draftKey, useDraft } from "../kit/draft";
import { Button, Form, SelectField, Submit } from "../kit/form";
import { Card, Table } from "../kit/layout";
import { PlayerLink } from "../kit/links";
import { Shortened } from "../kit/shortened";
import { TimeField, useTimeReader } from "../kit/time-field";
import { announce } from "../kit/toast";
import { useCommonWords } from "../kit/words";
import { api } from "../session";
import type { LadderProps } from "../workspace";

const useWords = translations({
  en: {
    plans: "Member plans",
    plan: "Plan",
    expires: "Expires",
    noPlans: "None is stored. A plan that only their token claims is not shown here.",
    expiryHint: "In your own time zone. It holds on every ladder.",
    set: "Set the plan",
    saved: "The plan is set.",
    remove: "Remove",
    removeOf: (plan: string) => `Remove ${plan}`,
    removeSure: (plan: string) => `Take ${plan} away?`,
    removeNote: "It goes on every ladder. A ticket or a match that is under way goes on.",
    removed: "The plan is removed.",
    blocks: "Block list",
    noBlocks: "They have blocked nobody.",
  },
  ja: {
    plans: "会員プラン",
    plan: "プラン",
    expires: "有効期限",
    noPlans: "保存されたプランはありません。トークンだけに含まれるプランは表示されません。",
    expiryHint: "お使いの端末の時刻です。すべてのラダーに適用されます。",
    set: "プランを設定",
    saved: "プランを設定しました。",
    remove: "解除",
    removeOf: (plan) => `${plan} を解除`,
    removeSure: (plan) => `${plan} を解除しますか？`,
    removeNote: "すべてのラダーで解除されます。待機中のチケットと対戦中の試合は続行されます。",
    removed: "プランを解除しました。",
    blocks: "ブロックリスト",
    noBlocks: "誰もブロックしていません。",
  },
});

type MemberProps = LadderProps & { member: Membership };
type PlansProps = MemberProps & { onSaved: () => void };

const planPath = (player: string, plan: string) => path`/v1/players/${player}/plans/${plan}`;

function PlanForm({ ladder, member: { player }, onSaved }: PlansProps) {
  const words = useWords();
  const common = useCommonWords();
  const action = useAction();
  const readTime = useTimeReader("future");
  const { plans } = ladder.rules;
  const planName = useNameIn(plans);
  const draft = useDraft(draftKey("plan", ladder.id, player), { plan: "", expires: "" });
  const plan = (plans.find(({ id }) => id === draft.value.plan) ?? plans[0])?.id;
  if (plan === undefined) return null;
  const submit = async () => {
    const expires_at =
      readTime("expires_at", draft.value.expires) ?? refuse("expires_at", common.required);
    await api("PUT", planPath(player, plan), { body: { expires_at } });
    draft.drop();
    announce(words.saved);
    onSaved();
  };
  return (
    <Form action={action} submit={submit} class="divided">
      <SelectField
        label={words.plan}
        name="plan"
        value={plan}
        options={plans.map(({ id }) => [id, planName(id)])}
        onValue={(chosen) => draft.change({ plan: chosen })}
      />
      <TimeField
        label={words.expires}
        name="expires_at"
        optional={false}
        hint={words.expiryHint}
        value={draft.value.expires}
        onValue={(expires) => draft.change({ expires })}
      />
      <Submit label={words.set} />
    </Form>
  );
}

export function Plans({ ladder, member, onSaved }: PlansProps) {
  const words = useWords();
  const format = useFormat();
  const planName = useNameIn(ladder.rules.plans);
  const [removing, setRemoving] = useState<string | null>(null);
  if (ladder.rules.plans.length + member.plans.length === 0) return null;
  const remove = async (plan: string) => {
    await api("DELETE", planPath(member.player, plan));
    announce(words.removed);
    onSaved();
  };
  return (
    <Card title={words.plans}>
      {member.plans.length === 0 ? (
        <p class="muted">{words.noPlans}</p>
      ) : (
        <Table label={words.plans} columns={[words.plan, { unseen: words.remove }]}>
          {member.plans.map(({ plan, expires_at }) => (
            <tr key={plan}>
              <td class="prose">
                <bdi>{planName(plan)}</bdi>
                <span class="hint detail">
                  {words.expires}: {format.dateTime(expires_at)}
                </span>
              </td>
              <td class="number">
                <Button
                  look="small"
                  label={words.removeOf(planName(plan))}
                  onClick={() => setRemoving(plan)}
                >
                  {words.remove}
                </Button>
              </td>
            </tr>
          ))}
        </Table>
      )}
      <PlanForm {...{ ladder, member, onSaved }} />
      {removing !== null && (
        <Confirm
          title={words.removeSure(planName(removing))}
          label={words.remove}
          danger
          confirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        >
          <p>{words.removeNote}</p>
        </Confirm>
      )}
    </Card>
  );
}

export function Blocks({ ladder, member: { blocked } }: MemberProps) {
  const words = useWords();
  const common = useCommonWords();
  if (!ladder.rules.queue.blocks && blocked.length === 0) return null;
  return (
    <Card title={words.blocks}>
      {blocked.length === 0 && <p class="muted">{words.noBlocks}</p>}
      <Shortened label={words.blocks} columns={[common.player]}>
        {blocked.map(({ player, name }) => (
          <tr key={player}>
            <td>
              <PlayerLink ladder={ladder.id} player={player} name={name} />
            </td>
          </tr>
        ))}
      </Shortened>
    </Card>
  );
}
