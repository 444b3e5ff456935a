import { useId } from "preact/hooks";
import { asApiError } from "../../shared/api";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { refuse, useAction } from "../kit/action";
import { draftKey, idOf, useDraft } from "../kit/draft";
import { Form, Segments, Submit, TextField } from "../kit/form";
import { readWhole } from "../kit/numbers";
import { announce } from "../kit/toast";
import { useCommonWords } from "../kit/words";
import { api } from "../session";

const useWords = translations({
  en: {
    direction: "Transfer",
    credit: "Credit",
    debit: "Debit",
    amount: "Amount",
    currency: "Currency",
    submit: { credit: "Credit the wallet", debit: "Debit the wallet" },
    badAmount: "Enter a whole amount above 0.",
    done: (change: string, balance: string) => `${change}. The balance is ${balance}.`,
    owing: (change: string, debt: string) => `${change}. They still owe ${debt}.`,
    earlier:
      "Your earlier attempt did go through: see the statement. Send this only if you want a second transfer.",
  },
  ja: {
    direction: "入出金",
    credit: "入金",
    debit: "出金",
    amount: "金額",
    currency: "通貨",
    submit: { credit: "入金する", debit: "出金する" },
    badAmount: "1 以上の整数を入力してください。",
    done: (change, balance) => `${change}。残高は ${balance} です。`,
    owing: (change, debt) => `${change}。未払いの残りは ${debt} です。`,
    earlier:
      "先ほどの操作は完了していました。明細を確認し、もう1件必要な場合だけ送信してください。",
  },
});

interface Transfer {
  id: string | null;
  direction: "credit" | "debit";
  amount: string;
  currency: string;
  reason: string;
}

interface TransferProps {
  /** Of the wallet. */
  route: string;
  currencies: string[];
  onMoved: () => void;
}

export function TransferForm({ route, currencies, onMoved }: TransferProps) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const action = useAction();
  const list = useId();
  const draft = useDraft<Transfer>(draftKey("transfer", route), {
    id: null,
    direction: "credit",
    amount: "",
    currency: currencies[0] ?? "",
    reason: "",
  });
  const { direction, amount, currency, reason } = draft.value;

  const submit = async () => {
    const size = readWhole(amount) ?? 0;
    if (size <= 0) refuse("amount", words.badAmount);
    const body = {
      amount: direction === "credit" ? size : -size,
      currency: currency.trim() || refuse("currency", common.required),
      reason: reason.trim() || undefined,
      id: idOf(draft),
    };
    const { balance, debt } = await api<{ balance: number; debt: number }>(
      "POST",
      `${route}/transfers`,
      {
        body,
      },
    ).catch((error: unknown) => {
      if (asApiError(error).code !== "id_conflict") throw error;
      draft.change({ id: null });
      onMoved();
      return refuse(null, words.earlier);
    });
    draft.drop();
    const change = `${format.signed(body.amount)} ${body.currency}`;
    announce(
      debt > 0
        ? words.owing(change, format.number(debt))
        : words.done(change, format.number(balance)),
    );
    onMoved();
  };

  return (
    <Form action={action} submit={submit}>
      <Segments
        label={words.direction}
        value={direction}
        options={[
          ["credit", words.credit],
          ["debit", words.debit],
        ]}
        onValue={(chosen) => draft.change({ direction: chosen })}
      />
      <div class="fields">
        <TextField
          label={words.amount}
          name="amount"
          inputMode="numeric"
          value={amount}
          onValue={(text) => draft.change({ amount: text })}
        />
        <TextField
          label={words.currency}
          name="currency"
          list={list}
          value={currency}
          onValue={(text) => draft.change({ currency: text })}
        />
      </div>
      <datalist id={list}>
        {currencies.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextField
        label={common.reason}
        name="reason"
        optional
        value={reason}
        onValue={(text) => draft.change({ reason: text })}
      />
      <Submit label={words.submit[direction]} disabled={!draft.edited} />
    </Form>
  );
}
