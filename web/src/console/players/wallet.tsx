import type { Reply } from "banzuke-client";
import { path } from "../../shared/api";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { amend, Link, useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import { Card, Figures, PagedTable, Signed } from "../kit/layout";
import { api } from "../session";
import { TransferForm } from "./transfer";

type Entry = Reply<"GET /v1/players/{player}/wallet/statement">["entries"][number];

const useWords = translations({
  en: {
    title: "Wallet",
    statement: "Statement",
    entry: "Entry",
    amount: "Amount",
    balance: "Balance",
    kinds: {
      credit: "Credit",
      debit: "Debit",
      stake: "Stake",
      payout: "Payout",
      refund: "Refund",
      correction: "Correction",
      fee: "Entry fee",
      prize: "Prize",
    },
    debt: (amount: string) => `Owes ${amount}`,
    debtNote: "A correction took back more than the wallet held. Credits pay this off first.",
    empty: "Nothing has gone in or out yet. Credit the wallet to let them play for stakes.",
  },
  ja: {
    title: "ウォレット",
    statement: "明細",
    entry: "内容",
    amount: "金額",
    balance: "残高",
    kinds: {
      credit: "入金",
      debit: "出金",
      stake: "参加費",
      payout: "配当",
      refund: "返金",
      correction: "訂正",
      fee: "大会の参加費",
      prize: "賞金",
    },
    debt: (amount) => `未払い ${amount}`,
    debtNote: "訂正による回収額が残高を超えました。入金はまず未払いに充てられます。",
    empty: "入出金はまだありません。入金すると、参加費のある試合に参加できます。",
  },
});

function Line({ entry }: { entry: Entry }) {
  const words = useWords();
  const format = useFormat();
  const { kind, amount, ladder, reference } = entry;
  const transfer = amount > 0 ? "credit" : "debit";
  const what =
    words.kinds[kind === "transfer" ? transfer : kind === "fee" && amount > 0 ? "refund" : kind];
  const source =
    kind === "fee" || kind === "prize"
      ? { view: "tournament", ladder, tournament: reference }
      : { view: "match", ladder, match: reference };
  return (
    <tr>
      <td>
        {ladder === null ? what : <Link to={source}>{what}</Link>}
        <span class="hint detail">{format.dateTime(entry.at)}</span>
      </td>
      <td class="number">
        <Signed value={amount} />
      </td>
      <td class="number">
        {format.number(entry.balance)}
        <span class="hint detail">{entry.currency}</span>
        {entry.debt > 0 && <span class="loss detail">{words.debt(format.number(entry.debt))}</span>}
      </td>
    </tr>
  );
}

interface WalletProps {
  player: string;
  /** The currency of the ladder in view, if it has one. */
  usual: string | undefined;
  onMoved: () => void;
}

export function Wallet({ player, usual, onMoved }: WalletProps) {
  const words = useWords();
  const format = useFormat();
  const route = path`/v1/players/${player}/wallet`;
  const cursor = useQuery().get("statement");
  const wallet = useLoad(
    (signal) => api<Reply<"GET /v1/players/{player}/wallet">>("GET", route, { signal }),
    [route],
  );
  const statement = useLoad(
    (signal) =>
      api<{ entries: Entry[]; next: string | null }>("GET", `${route}/statement`, {
        query: { limit: 6, cursor },
        signal,
      }),
    [route, cursor],
  );
  const reload = () => {
    amend({ statement: null });
    wallet.reload();
    statement.reload();
    onMoved();
  };
  const columns = [words.entry, { figure: words.amount }, { figure: words.balance }];
  return (
    <Card title={words.title}>
      <Loaded load={wallet}>
        {({ balances, debts }) => {
          const owed = Object.entries(debts).map(
            ([name, debt]) => `${format.number(debt)} ${name}`,
          );
          const held = new Map(Object.entries(balances));
          const first = usual ?? [...held.keys()][0] ?? "coins";
          const currencies = [...new Set([first, ...held.keys()])];
          return (
            <>
              <Figures
                items={currencies.map((name) => [name, format.number(held.get(name) ?? 0)])}
              />
              {owed.length > 0 && (
                <p class="note warn">
                  <strong>{words.debt(owed.join(", "))}</strong>
                  <span class="detail">{words.debtNote}</span>
                </p>
              )}
              <TransferForm route={route} currencies={currencies} onMoved={reload} />
            </>
          );
        }}
      </Loaded>
      <h3 class="divided">{words.statement}</h3>
      <Loaded load={statement}>
        {({ entries, next }) => (
          <PagedTable
            label={words.statement}
            columns={columns}
            empty={words.empty}
            name="statement"
            next={next}
          >
            {entries.map((entry) => (
              <Line key={entry.seq} entry={entry} />
            ))}
          </PagedTable>
        )}
      </Loaded>
    </Card>
  );
}
