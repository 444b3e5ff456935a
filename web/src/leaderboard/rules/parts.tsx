import type { ComponentChildren } from "preact";
import type { Fraction } from "../../shared/types";
import { Change } from "../parts/figures";
import { useCommonWords } from "../words";

export function valueOf(fraction: Fraction): number {
  const [top = 0, bottom = 1] = fraction.split("/").map(parseFloat);
  return top / bottom / (fraction.endsWith("%") ? 100 : 1);
}

/** "150%" is "×1.5"; a third stays one. */
export const times = (fraction: Fraction): string =>
  `×${fraction.includes("/") ? fraction : Number(valueOf(fraction).toPrecision(12))}`;

/** The sentences that apply to this ladder: the others are false. */
export function Sentences({ of }: { of: (string | false | null)[] }) {
  const said = of.filter(Boolean);
  return said.length > 0 ? (
    <ul class="sentences">
      {said.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  ) : null;
}

/** The first cell of each row is its heading. */
export function Rows({ headings, rows }: { headings: string[]; rows: ComponentChildren[][] }) {
  if (rows.length === 0) return null;
  return (
    <table class="rows">
      <thead>
        <tr>
          {headings.map((text, at) => (
            <th key={text} scope="col" class={at > 0 ? "number" : undefined}>
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {rest.map((cell, at) => (
              <td key={at} class="number">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ByPlace({ points }: { points: number[] }) {
  const words = useCommonWords();
  return (
    <dl class="by-place">
      {points.map((amount, at) => (
        <div key={at}>
          <dt>{words.place(at + 1)}</dt>
          <dd>
            <Change by={amount} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
