const strokes = {
  overview: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  live: "M2 12h4l3-8 6 16 3-8h4",
  players: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21a8 6 0 0116 0",
  result: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  corrections: "M9 4L4 9l5 5M4 9h10a6 6 0 010 12h-3",
  tournaments: "M7 4h10v5a5 5 0 01-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  seasons: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  "fair-play": "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4",
  rules: "M6 3h9l4 4v14H6zM10 12h5M10 16h5",
  payouts: "M3 5h18v14H3zM3 10h18M10 5v14",
  ledger: "M4 6c0-4 16-4 16 0s-16 4-16 0v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0",
  keys: "M8 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9M11.5 12.5L20 4M16.5 7.5l3 3",
  webhooks: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  audit: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  site: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  import: "M12 3v12M7 10l5 5 5-5M4 17v4h16v-4",
  outside: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  remove: "M6 6l12 12M18 6L6 18",
};

export type GlyphName = keyof typeof strokes;

/** The icons that only the console uses. */
export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
