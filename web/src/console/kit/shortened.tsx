import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { Button } from "./form";
import { Table } from "./layout";

const useWords = translations({
  en: { all: (count: string) => `Show all ${count}` },
  ja: { all: (count) => `${count}件をすべて表示` },
});

const few = 6;

/** A table of the first few rows, until all are asked for. */
export function Shortened({
  children,
  ...table
}: Parameters<typeof Table>[0] & { children: ComponentChildren[] }) {
  const words = useWords();
  const format = useFormat();
  const [all, setAll] = useState(false);
  if (children.length === 0) return null;
  return (
    <>
      <Table {...table}>{all ? children : children.slice(0, few)}</Table>
      {!all && children.length > few && (
        <div class="row">
          <Button look="small" onClick={() => setAll(true)}>
            {words.all(format.number(children.length))}
          </Button>
        </div>
      )}
    </>
  );
}
