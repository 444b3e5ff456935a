import { isAlias } from "../../shared/erased";
import { nameOf } from "../../shared/names";
import { Link } from "../../shared/route";
import { useLadder } from "../ladder";
import { useEmbedded, useMe } from "../reader";
import { useCommonWords } from "../words";

export interface Someone {
  player: string;
  name: string;
}

export const isBot = ({ player }: Someone): boolean => player.startsWith("bot:");

/** Someone with a standing is a player, whatever their id. */
const isErased = (someone: Someone): boolean => isAlias(someone.player) && !("rating" in someone);

/** `nameOf`, for where an erased player may appear. */
export function useNameOf(): (someone: Someone) => string {
  const { erased } = useCommonWords();
  return (someone) => (isErased(someone) ? erased : nameOf(someone));
}

// Dyes, each dark enough for white letters.
const dyes = [
  "#27477f",
  "#1f6668",
  "#4a6528",
  "#7d5a14",
  "#9a3d24",
  "#8c2f4d",
  "#5d3f8c",
  "#46505f",
];

/** The first letter of a name, on a colour that follows from the id. */
export function Crest({ of }: { of: Someone }) {
  const letter = /[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(of.name)?.[0].toUpperCase() ?? "?";
  const erased = isErased(of);
  let hash = 0;
  for (let at = 0; at < of.player.length; at++)
    hash = (hash * 31 + of.player.charCodeAt(at)) % 9973;
  return (
    <span
      class="crest"
      aria-hidden="true"
      data-letter={erased ? "–" : letter}
      style={{ background: erased ? "#6b7280" : dyes[hash % dyes.length] }}
    />
  );
}

export function Marks({ of }: { of: Someone }) {
  const words = useCommonWords();
  const me = useMe();
  return (
    <>
      {isBot(of) && <span class="tag">{words.bot}</span>}
      {of.player === me && <span class="tag you">{words.you}</span>}
    </>
  );
}

/** A name that leads to the player's profile, if they have one. */
export function PlayerName({ of, wraps }: { of: Someone; wraps?: boolean }) {
  const ladder = useLadder();
  const embedded = useEmbedded();
  const name = useNameOf()(of);
  if (isErased(of)) return <span class="name erased">{name}</span>;
  // "NoodleKnight" and "noodle_knight" have no space at which to wrap.
  const text = wraps
    ? name
        .split(/(?<=\p{Ll})(?=\p{Lu})|(?<=_)/u)
        .flatMap((part, at) => [at > 0 && <wbr key={at} />, part])
    : name;
  // A new tab would not have the frame's token.
  if (embedded && ladder.private)
    return (
      <span class="name" dir="auto">
        {text}
      </span>
    );
  return (
    <Link
      class="name"
      dir="auto"
      title={name}
      data-player={of.player}
      to={{ ladder: ladder.id, player: of.player }}
      target={embedded ? "_blank" : undefined}
    >
      {text}
    </Link>
  );
}

export function Player({ of }: { of: Someone }) {
  return (
    <span class="player">
      <Crest of={of} />
      <PlayerName of={of} />
      <Marks of={of} />
    </span>
  );
}
