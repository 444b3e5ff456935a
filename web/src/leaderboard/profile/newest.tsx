// One of a player's lists, which grows as the reader asks for more.
import type { Paging } from "banzuke-client";
import { useRef } from "preact/hooks";
import { type Load, useLoad } from "../../shared/load";
import { Failed } from "../../shared/states";
import { useLadder } from "../ladder";
import { useReloadOn } from "../live";
import { useCommonWords } from "../words";

interface List<T> {
  items: T[];
  next: string | null;
}

interface Newest<T> {
  load: Load<List<T>>;
  showMore: () => void;
}

/** Always read from the newest on, so that a new item leaves no gap and no double. */
export function useNewest<T>(
  player: string,
  version: string,
  first: number,
  read: (ladder: string, paging: Paging, signal: AbortSignal) => Promise<List<T>>,
): Newest<T> {
  const ladder = useLadder().id;
  const wanted = useRef(first);
  const load = useLoad(
    async (signal) => {
      const list: List<T> = { items: [], next: null };
      do {
        const limit = Math.min(wanted.current - list.items.length, 1000);
        const page = await read(ladder, { limit, cursor: list.next }, signal);
        list.items.push(...page.items);
        list.next = page.next;
      } while (list.next !== null && list.items.length < wanted.current);
      return list;
    },
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `read` changes only with the player
    [ladder, player],
  );
  useReloadOn(version, load.reload);
  const showMore = () => {
    wanted.current += 20;
    load.reload();
  };
  return { load, showMore };
}

export function ShowMore({ load, showMore }: Newest<unknown>) {
  const common = useCommonWords();
  if (load.error) return <Failed error={load.error} retry={load.reload} />;
  return load.data?.next ? (
    <button type="button" class="button more" onClick={showMore}>
      {common.more}
    </button>
  ) : null;
}
