import { type Language, translations } from "./language";

function formats(tag: Language) {
  const numbers = (options: Intl.NumberFormatOptions) => {
    const format = new Intl.NumberFormat(tag, options);
    return (value: number) => format.format(value).replace("-", "−");
  };
  const dates = (options: Intl.DateTimeFormatOptions) => {
    let format: Intl.DateTimeFormat | undefined; // slow to make, and most pages need few
    return (time: string | number) =>
      (format ??= new Intl.DateTimeFormat(tag, options)).format(new Date(time));
  };
  const month = dates({ year: "numeric", month: "long", timeZone: "UTC" });
  const units = tag === "ja" ? ["日", "時間", "分", "秒"] : [" d", " h", " min", " s"];

  return {
    number: numbers({ maximumFractionDigits: 3 }),
    twoDecimals: numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    signed: numbers({ signDisplay: "exceptZero" }),
    /** 0.5 is "50%". */
    percent: numbers({ style: "percent" }),
    date: dates({ dateStyle: "medium" }),
    day: dates({ month: "short", day: "numeric" }),
    time: dates({ timeStyle: "short" }),
    dateTime: dates({ dateStyle: "medium", timeStyle: "short" }),
    /** Of "2026-03". */
    month: (period: string) => month(`${period}-01T00:00:00Z`),
    duration: (seconds: number): string => {
      const whole = Math.round(seconds);
      if (seconds < 10) return `${Math.round(seconds * 10) / 10}${units[3] ?? ""}`;
      const parts = [whole / 86400, (whole / 3600) % 24, (whole / 60) % 60, whole % 60].map(
        Math.floor,
      );
      return parts
        .flatMap((part, at) => (part > 0 ? `${part}${units[at] ?? ""}` : []))
        .join(tag === "ja" ? "" : " ");
    },
  };
}

export type Format = ReturnType<typeof formats>;

/** Numbers, dates and durations in the reader's language and time zone. */
export const useFormat = translations({ en: formats("en"), ja: formats("ja") });
