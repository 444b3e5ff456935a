import type { Webhook } from "banzuke-client";
import { refuse } from "../kit/action";
import { Confirm } from "../kit/dialog";
import { draftKey, useDraft } from "../kit/draft";
import { Check, TextField, toggled } from "../kit/form";
import { readWhole } from "../kit/numbers";
import { announce } from "../kit/toast";
import { useCommonWords } from "../kit/words";
import { ReachField, useReachWords } from "../server/reach";
import { listWebhooks, newSecret, saveWebhook } from "./calls";
import { useWebhookWords } from "./words";

interface WebhookFormProps {
  /** Null adds one. */
  existing: Webhook | null;
  /** Hears of a secret that the receiver does not have yet. */
  onSecret: (webhook: Webhook) => void;
  onClose: () => void;
}

export function WebhookForm({ existing, onSecret, onClose }: WebhookFormProps) {
  const words = useWebhookWords();
  const common = useCommonWords();
  const reach = useReachWords();
  const allTypes = Object.keys(words.types) as Webhook["types"];
  const draft = useDraft(draftKey("webhook", existing?.name ?? ""), {
    name: "",
    url: existing?.url ?? "",
    types: existing?.types ?? allTypes,
    ladders: existing?.ladders ?? null,
    after: "",
    replace: false,
  });
  const { url, types, ladders, after, replace } = draft.value;

  const save = async () => {
    const name = existing?.name ?? (draft.value.name.trim() || refuse("name", common.required));
    if (!/^https?:\/\/./.test(url.trim())) refuse("url", words.badUrl);
    if (types.length === 0) refuse(null, words.noTypes);
    if (ladders?.length === 0) refuse(null, reach.chooseOne);
    // The same call adds and replaces.
    if (!existing && (await listWebhooks()).webhooks.some((each) => each.name === name))
      refuse("name", words.taken);
    const saved = await saveWebhook(name, {
      url: url.trim(),
      types,
      ladders,
      after: after.trim() ? (readWhole(after) ?? refuse("after", common.notWhole)) : undefined,
      secret: replace ? newSecret() : undefined,
    });
    if (existing && !replace) announce(words.saved);
    else onSecret(saved);
  };
  const close = () => {
    draft.drop();
    onClose();
  };

  return (
    <Confirm
      title={existing ? words.editOf(existing.name) : words.add}
      label={existing ? common.save : words.create}
      confirm={save}
      onClose={close}
    >
      {!existing && (
        <TextField
          label={common.name}
          name="name"
          hint={words.nameHint}
          value={draft.value.name}
          onValue={(typed) => draft.change({ name: typed })}
        />
      )}
      <TextField
        label={words.url}
        name="url"
        inputMode="url"
        hint={words.urlHint}
        value={url}
        onValue={(typed) => draft.change({ url: typed })}
      />
      <fieldset>
        <legend class="label">{words.events}</legend>
        {allTypes.map((type) => (
          <Check
            key={type}
            checked={types.includes(type)}
            onValue={(on) => draft.change({ types: toggled(types, type, on) })}
          >
            {words.types[type]} <code class="muted">{type}</code>
          </Check>
        ))}
      </fieldset>
      <ReachField
        value={ladders}
        saved={existing?.ladders}
        onValue={(ids) => draft.change({ ladders: ids })}
      />
      {existing && (
        <>
          <TextField
            label={words.after}
            name="after"
            optional
            inputMode="numeric"
            hint={words.afterHint}
            value={after}
            onValue={(typed) => draft.change({ after: typed })}
          />
          <Check checked={replace} onValue={(on) => draft.change({ replace: on })}>
            {words.replace}
          </Check>
        </>
      )}
    </Confirm>
  );
}
