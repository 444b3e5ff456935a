import { useFormat } from "../../shared/format";
import type { Range, Rules } from "../../shared/types";
import { useLadder } from "../ladder";
import { Card, Facts } from "../parts/figures";
import { useCommonWords } from "../words";
import { Rows, Sentences, times, valueOf } from "./parts";
import { useWords } from "./words";

export function MatchCard() {
  const words = useWords();
  const format = useFormat();
  const { match, rooms } = useLadder().rules;
  const range = ({ min, max }: Range) => [...new Set([min, max])].map(format.number).join("–");
  const inTeams = match.side_size.max > 1;
  return (
    <Card title={words.table}>
      <Facts
        of={[
          [inTeams ? words.teams : words.players, range(match.sides)],
          [words.teamSize, inTeams ? range(match.side_size) : null],
          [words.games, match.games],
          [words.draws, words.allowed(match.draws)],
        ]}
      />
      <Sentences
        of={[
          match.min_duration_s > 0 && words.minDuration(format.duration(match.min_duration_s)),
          rooms.rated_per_day !== null && words.roomLimit(rooms.rated_per_day),
        ]}
      />
    </Card>
  );
}

export function BoardsCard() {
  const words = useWords();
  const { rules, time_zone } = useLadder();
  const { sort, min_matches, min_opponents, max_bots } = rules.leaderboard;
  return (
    <Card title={useCommonWords().leaderboard}>
      <Sentences
        of={[
          words.sort[sort],
          min_matches > 0 && words.minMatches(min_matches),
          min_opponents > 0 && words.minOpponents(min_opponents),
          max_bots !== null && words.maxBots(max_bots),
          words.months(time_zone),
        ]}
      />
    </Card>
  );
}

export function QueueCard() {
  const words = useWords();
  const format = useFormat();
  const { queue, match, placement } = useLadder().rules;
  const { avoid_rematch: rematch, short_handed_after_s: shortHanded } = queue;
  const wait = (seconds: number) => (seconds === 0 ? words.atOnce : format.duration(seconds));
  const windows = queue.window.length > 0 ? queue.window : [{ after_s: 0, gap: null }];
  return (
    <Card title={words.queue}>
      <Rows
        headings={[words.waited, words.window]}
        rows={windows.map(({ after_s, gap }) => [
          wait(after_s),
          gap === null ? words.any : `±${format.number(gap)}`,
        ])}
      />
      <Sentences
        of={[
          placement.matches > 0 &&
            queue.placement_window !== 1 &&
            words.placementWindow(times(String(queue.placement_window))),
          rematch &&
            words.rematch(
              format.duration(rematch.within_s),
              format.duration(rematch.until_waited_s),
            ),
          match.sides.min < match.sides.max && words.shortHanded(format.duration(shortHanded)),
          words.timeout(format.duration(queue.timeout_s)),
        ]}
      />
      <Rows
        headings={[words.waited, words.botSeats]}
        rows={queue.bots.map(({ after_s, up_to }) => [wait(after_s), up_to])}
      />
    </Card>
  );
}

export function LeaversCard() {
  const words = useWords();
  const format = useFormat();
  const { grace_s, disconnect, concede, penalty } = useLadder().rules.leavers;
  return (
    <Card title={words.leaving}>
      <Sentences
        of={[
          grace_s > 0 && words.grace(format.duration(grace_s)),
          words.disconnect[disconnect],
          words.concede[concede],
          penalty > 0 && words.penalty(penalty),
        ]}
      />
    </Card>
  );
}

export function PairingCard({ pairing }: { pairing: NonNullable<Rules["pairing"]> }) {
  const words = useWords();
  const rows = pairing.rules.map(({ alive_from, shape, no_repeat }) => [
    words.orMore(alive_from),
    words.shapes[shape],
    no_repeat,
  ]);
  return (
    <Card title={words.pairing}>
      <Rows headings={[words.alive, words.shape, words.noRepeat]} rows={rows} />
    </Card>
  );
}

/** A tie pattern counts the players in each place: "2011" is the places 1, 1, 3 and 4. */
const placesOf = (pattern: string): number[] =>
  pattern
    .split(pattern.includes("-") ? "-" : "")
    .flatMap((count, at) => Array<number>(Number(count)).fill(at + 1));

export function PayoutCard({ payout }: { payout: NonNullable<Rules["payout"]> }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const sizes = [...new Set(payout.shares.map(({ shares }) => shares.length))].sort(
    (a, b) => a - b,
  );
  return (
    <Card title={words.payouts}>
      <Sentences
        of={[
          words.stake(format.number(payout.stake), payout.currency),
          valueOf(payout.rake) > 0 && words.rake(payout.rake),
          words.remainder[payout.remainder],
          words.ties,
        ]}
      />
      {sizes.map((size) => (
        <div key={size} class="payouts">
          <h3>{common.playerCount(size)}</h3>
          {payout.shares
            .filter(({ shares }) => shares.length === size)
            .map(({ pattern, shares }) => (
              <dl key={pattern} class="by-place">
                {placesOf(pattern).map((place, at) => (
                  <div key={at} data-rank={place}>
                    <dt>{common.place(place)}</dt>
                    <dd>{shares[at]}</dd>
                  </div>
                ))}
              </dl>
            ))}
        </div>
      ))}
    </Card>
  );
}
