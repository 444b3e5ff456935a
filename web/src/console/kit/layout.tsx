import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Query, queryString } from "../../shared/api";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { Link, useQuery, useTitle } from "../../shared/route";
import type { Ladder } from "../../shared/types";
import { Glyph } from "./glyph";

const useWords = translations({
  en: { console: "Console", pages: "Pages", first: "First page", next: "Next page" },
  ja: { console: "コンソール", pages: "ページ", first: "最初のページ", next: "次のページ" },
});

interface PageProps {
  title: string;
  /** Above the title: what the page belongs to. */
  within?: string;
  lead?: ComponentChildren;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ title, within, lead, tools, children }: PageProps) {
  useTitle(title, within, useWords().console);
  return (
    <>
      <div class="page-head">
        <div>
          {within && (
            <p class="eyebrow">
              <bdi>{within}</bdi>
            </p>
          )}
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {tools && <div class="row">{tools}</div>}
      </div>
      {children}
    </>
  );
}

interface CardProps {
  title: string;
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, aside, children, class: look = "" }: CardProps) {
  const id = useId();
  return (
    <section class={`card stack ${look}`} aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A heading; `figure` aligns it with numbers, and `unseen` hides it. */
export type Column = string | { figure: string } | { unseen: string } | false;

interface TableProps {
  label: string;
  columns: Column[];
  /** `folding` turns each row into a few lines on a phone. */
  class?: string;
  children: ComponentChildren;
}

function Heading({ column }: { column: Column }) {
  if (column === false) return null;
  if (typeof column === "string") return <th scope="col">{column}</th>;
  return (
    <th scope="col" class="number">
      {"figure" in column ? column.figure : <span class="unseen">{column.unseen}</span>}
    </th>
  );
}

export function Table({ label, columns, children, class: look }: TableProps) {
  return (
    <div class="scroll" tabIndex={0} role="group" aria-label={label}>
      <table class={look}>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <Heading key={at} column={column} />
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface FiguresProps {
  items: [label: string, value: ComponentChildren][];
  class?: string;
}

export function Figures({ items, class: look = "" }: FiguresProps) {
  return (
    <dl class={`figures ${look}`}>
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Signed({ value }: { value: number }) {
  return (
    <span class={value > 0 ? "gain" : value < 0 ? "loss" : ""}>{useFormat().signed(value)}</span>
  );
}

/** The present view's address, with some parameters changed. */
export function useHere(): (changes: Query) => Query {
  const query = useQuery();
  return (changes) => ({ ...Object.fromEntries(query), ...changes });
}

/** The page's cursor is the parameter `name` of the address. */
export function Pager({ name = "cursor", next }: { name?: string; next: string | null }) {
  const words = useWords();
  const here = useHere();
  const paged = useQuery().has(name);
  if (!paged && next === null) return null;
  return (
    <div class="row pager" role="group" aria-label={words.pages}>
      {paged && (
        <Link class="button small" to={here({ [name]: null })} stay={name !== "cursor"}>
          {words.first}
        </Link>
      )}
      {next !== null && (
        <Link class="button small" to={here({ [name]: next })} stay={name !== "cursor"}>
          {words.next}
        </Link>
      )}
    </div>
  );
}

interface PagedTableProps extends TableProps {
  /** In place of a table with no rows. */
  empty: string;
  /** As for `Pager`. */
  name: string;
  next: string | null;
  children: ComponentChildren[];
}

export function PagedTable({ empty, name, next, ...table }: PagedTableProps) {
  return (
    <>
      {table.children.length === 0 ? <p class="muted">{empty}</p> : <Table {...table} />}
      <Pager name={name} next={next} />
    </>
  );
}

/** Opens a page of the public site. */
export function SiteLink({ query, children }: { query: string; children: string }) {
  return (
    <a class="button" href={`/leaderboard${query}`} target="_blank" rel="noreferrer">
      {children}
      <Glyph name="outside" />
    </a>
  );
}

/** Left out for a private ladder, of which the site shows nothing without a player's token. */
export function LadderSiteLink(props: { ladder: Ladder; query: Query; children: string }) {
  const { ladder, query, children } = props;
  if (ladder.private) return null;
  return <SiteLink query={queryString({ ladder: ladder.id, ...query })}>{children}</SiteLink>;
}
