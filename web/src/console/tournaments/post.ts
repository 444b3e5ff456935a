import { asApiError, type Query } from "../../shared/api";
import { Store } from "../../shared/store";
import { tournamentPath } from "../../shared/tournament/event";
import { useViewer } from "../../shared/tournament/viewer";
import { refuse } from "../kit/action";
import { api } from "../session";
import { useDeskWords } from "./words";

/** Counts the organiser's writes, after each of which the page reads again. */
export const edits = new Store(0);

export const edited = (): void => edits.set(edits.value + 1);

/** Posts to a route under the tournament in view. A caller that posts many says `edited` itself. */
export function usePost({ quiet = false } = {}) {
  const words = useDeskWords();
  const { ladder, id } = useViewer().event;
  return async <T>(route: string, body: object = {}, query?: Query): Promise<T> => {
    try {
      return await api<T>("POST", `${tournamentPath(ladder, id)}/${route}`, { body, query });
    } catch (error) {
      const { code, message } = asApiError(error);
      // Here it seldom means that someone else got there first, as the usual advice supposes.
      if (code === "wrong_state") refuse(null, `${words.refused} ${message}`);
      throw error;
    } finally {
      if (!quiet) edited();
    }
  };
}
