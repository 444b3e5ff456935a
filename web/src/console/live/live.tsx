import "./live.css";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import type { MatchList } from "../../shared/types";
import { Page } from "../kit/layout";
import { usePolling } from "../kit/time";
import { useCommonWords } from "../kit/words";
import { api } from "../session";
import { ladderPath, type LadderProps } from "../workspace";
import { QueueCharts } from "./charts";
import { LiveMatches } from "./matches";
import { Tickets } from "./tickets";
import type { Sample, TicketList } from "./types";

const useWords = translations({
  en: {
    title: "Live",
    fresh: "Updates by itself",
  },
  ja: {
    title: "ライブ",
    fresh: "自動更新中",
  },
});

const limit = 15;

function useMatches(route: string, state: string) {
  const cursor = useQuery().get(state);
  const load = useLoad(
    (signal) =>
      api<MatchList>("GET", `${route}/matches`, { query: { state, limit, cursor }, signal }),
    [route, state, cursor],
  );
  usePolling(load.reload);
  return load;
}

export function Live({ ladder }: LadderProps) {
  const words = useWords();
  const common = useCommonWords();
  const route = ladderPath(ladder.id);
  const cursor = useQuery().get("tickets");
  const history = useLoad(
    (signal) => api<{ samples: Sample[] }>("GET", `${route}/queue/history`, { signal }),
    [route],
  );
  const tickets = useLoad(
    (signal) => api<TicketList>("GET", `${route}/tickets`, { query: { limit, cursor }, signal }),
    [route, cursor],
  );
  usePolling(history.reload, 10_000);
  usePolling(tickets.reload);
  const disputed = useMatches(route, "disputed");
  const open = useMatches(route, "open");
  const playing = useMatches(route, "playing");
  const stale = [tickets, disputed, open, playing].some((load) => load.data && load.error);
  const urgent = (disputed.data?.matches.length ?? 0) > 0;
  const disputes = <LiveMatches state="disputed" load={disputed} />;

  return (
    <Page
      title={words.title}
      within={ladder.name}
      tools={!stale && tickets.data && <span class="pulse hint">{words.fresh}</span>}
    >
      {stale && (
        <p class="note warn" role="alert">
          {common.stale}
        </p>
      )}
      {urgent && disputes}
      <Loaded load={history}>
        {({ samples }) => <QueueCharts samples={samples} waiting={tickets.data?.total} />}
      </Loaded>
      <Tickets ladder={ladder} load={tickets} />
      <LiveMatches state="playing" load={playing} />
      <div class="columns">
        <LiveMatches state="open" load={open} />
        {!urgent && disputes}
      </div>
    </Page>
  );
}
