import type { Reply } from "banzuke-client";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { useLoad } from "../../shared/load";
import { Link, useQuery } from "../../shared/route";
import { Empty, Loaded } from "../../shared/states";
import { useFairPlayWords } from "../fair-play/words";
import { Card, Page, Pager, Table } from "../kit/layout";
import { MatchLink, PlayerLink, TournamentLink } from "../kit/links";
import { useCommonWords } from "../kit/words";
import { api } from "../session";
import { useWorkspace } from "../workspace";
import { useAuditWords } from "./audit-words";
import { useKeyWords } from "./key-form";
import { useReachWords } from "./reach";

type Entry = Reply<"GET /v1/audit">["entries"][number] & {
  detail: Partial<{
    version: number;
    restores: number;
    amount: number;
    currency: string;
    job: string;
  }>;
};

/** Some actions read differently by their detail. */
function phraseOf({ action, detail }: Entry): string {
  if (action === "wallet.transfer")
    return (detail.amount ?? 0) < 0 ? "wallet.debit" : "wallet.credit";
  if (action === "rules.apply" && detail.restores) return "rules.restore";
  return action === "match.decide" && detail.unrated ? "match.unrated" : action;
}

function Sentence({ entry }: { entry: Entry }) {
  const words = useAuditWords();
  const format = useFormat();
  const { ladder, player, subject, detail } = entry;
  const { version = 0, amount = 0, currency = "" } = detail;
  const slots: Record<string, ComponentChildren> = {
    player: player === null ? words.someone : <PlayerLink ladder={ladder} player={player} />,
    match: ladder !== null && subject !== null && <MatchLink ladder={ladder} id={subject} />,
    tournament: ladder !== null && subject !== null && (
      <TournamentLink ladder={ladder} id={subject} />
    ),
    case: (
      <Link to={{ view: "case", ladder, case: subject }}>
        <code>{subject}</code>
      </Link>
    ),
    subject: (
      <strong>
        <bdi>{subject}</bdi>
      </strong>
    ),
    version: <Link to={{ view: "history", ladder, to: version }}>{words.version(version)}</Link>,
    restores: detail.restores,
    amount: <bdi>{`${format.number(Math.abs(amount))} ${currency}`}</bdi>,
  };
  // A newer server may log an action that this page does not know.
  const phrase = (words.actions as Record<string, string>)[phraseOf(entry)] ?? entry.action;
  return <>{phrase.split(/[{}]/).map((part, at) => (at % 2 === 1 ? slots[part] : part))}</>;
}

/** Without `ladders`, these reach every ladder, which is worth saying. */
const reaching = ["key.make", "key.limit", "webhook.set"];

const times = ["since", "until", "expires_at"];

function Details({ entry }: { entry: Entry }) {
  const { all } = useReachWords();
  const action: string = entry.action;
  // A note's text is logged as its reason.
  const logged = action === "player.note" ? { note: entry.detail.reason } : entry.detail;
  const detail: Entry["detail"] = reaching.includes(action) ? { ladders: all, ...logged } : logged;
  const format = useFormat();
  const words = useAuditWords();
  const common = useCommonWords();
  const named: Record<string, Record<string, string>> = {
    role: useKeyWords().roles,
    state: useFairPlayWords().states,
  };
  const textOf = (value: unknown): string => {
    if (typeof value === "string" || typeof value === "number") return String(value);
    if (value === true) return words.yes;
    const parts = Array.isArray(value)
      ? value.map(textOf)
      : Object.entries(value ?? {}).map(([name, part]) => `${name} ${textOf(part)}`);
    return parts.join(", ") || common.none;
  };
  const given = Object.entries(words.details).filter(([name]) => name in detail);
  return (
    <div class="names hint">
      {given.map(([name, label]) => {
        const text = textOf(detail[name]);
        return (
          <span key={name}>
            {label}:{" "}
            <bdi>
              {times.includes(name) ? format.dateTime(text) : (named[name]?.[text] ?? text)}
            </bdi>
          </span>
        );
      })}
      {detail.job && (
        <Link to={{ view: "job", ladder: entry.ladder, job: detail.job }}>{words.outcome}</Link>
      )}
    </div>
  );
}

function Entries({ entries }: { entries: Entry[] }) {
  const words = useAuditWords();
  const common = useCommonWords();
  const format = useFormat();
  const { ladders } = useWorkspace();
  if (entries.length === 0) {
    return (
      <Empty title={words.none}>
        <p>{words.begin}</p>
      </Empty>
    );
  }
  const columns = [common.when, words.who, words.what, common.ladder];
  return (
    <Table label={words.title} columns={columns} class="folding audit">
      {entries.map((entry) => (
        <tr key={entry.seq}>
          <td class="muted">
            <time dateTime={entry.at}>{format.dateTime(entry.at)}</time>
          </td>
          <td class="actor">
            <bdi>{entry.actor}</bdi>
          </td>
          <td class="whole">
            <Sentence entry={entry} />
            <Details entry={entry} />
          </td>
          <td class="muted where">
            {ladders.find(({ id }) => id === entry.ladder)?.name ?? entry.ladder}
          </td>
        </tr>
      ))}
    </Table>
  );
}

const useEntries = (limit: number, cursor: string | null, player?: string) =>
  useLoad(
    (signal) =>
      api<{ entries: Entry[]; next: string | null }>("GET", "/v1/audit", {
        query: { limit, cursor, player },
        signal,
      }),
    [limit, cursor, player],
  );

export function LatestChanges() {
  const words = useAuditWords();
  const load = useEntries(5, null);
  return (
    <Card title={words.latest} aside={<Link to={{ view: "audit" }}>{words.all}</Link>}>
      <Loaded load={load}>{({ entries }) => <Entries entries={entries} />}</Loaded>
    </Card>
  );
}

/** `saves` counts the changes made on the page, each of which adds an entry. */
export function PlayerChanges({ player, saves }: { player: string; saves: number }) {
  const words = useAuditWords();
  const load = useEntries(10, useQuery().get("changes"), player);
  const { reload } = load;
  useEffect(() => {
    if (saves > 0) reload();
  }, [saves, reload]);
  return (
    <Card title={words.ofPlayer}>
      <Loaded load={load}>
        {({ entries, next }) => (
          <>
            {entries.length > 0 ? (
              <Entries entries={entries} />
            ) : (
              <p class="muted">{words.untouched}</p>
            )}
            <Pager name="changes" next={next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function Audit() {
  const words = useAuditWords();
  const load = useEntries(25, useQuery().get("cursor"));
  return (
    <Page title={words.title} lead={words.lead}>
      <div class="card stack">
        <Loaded load={load}>
          {({ entries, next }) => (
            <>
              <Entries entries={entries} />
              <Pager next={next} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
