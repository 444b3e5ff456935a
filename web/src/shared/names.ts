// Names for what the API refers to by id.
import type { Season } from "banzuke-client";
import { useFormat } from "./format";
import { localName, translations, useLanguage } from "./language";
import type { Named } from "./types";

export const isMonth = (period: string): boolean => /^\d{4}-(0[1-9]|1[0-2])$/.test(period);

/** Never blank, or there would be nothing to click. */
export const nameOf = ({ player, name }: { player: string; name: string }): string =>
  [name, player].find((text) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text)) ?? "?";

/** Keeps a right-to-left name from turning its sentence round. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** Names a tier room, a plan or a title. One that the rules have lost goes by its id. */
export function useNameIn(things: Named[]): (id: string) => string {
  const language = useLanguage();
  return (id) => {
    const thing = things.find((each) => each.id === id);
    return thing ? localName(thing, language) : id;
  };
}

const useWords = translations({
  en: { season: (month: string) => `${month} season` },
  ja: { season: (month) => `${month}期` },
});

/** A season that repeats has only its first month for a name. */
export function useSeasonName(): (season: Season) => string {
  const [words, format, language] = [useWords(), useFormat(), useLanguage()];
  return (season) => {
    const name = localName(season, language);
    return isMonth(name) ? words.season(format.month(name)) : name;
  };
}
