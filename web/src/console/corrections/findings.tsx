// Whom a correction moves and by how much, whether it is a dry run or done.
import "./corrections.css";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { Figures, Signed } from "../kit/layout";
import { PlayerLink } from "../kit/links";
import { Shortened } from "../kit/shortened";
import { useCommonWords } from "../kit/words";
import { useRatingName } from "../players/lookup";
import type { LadderProps } from "../workspace";
import type { Job } from "./jobs";

const useWords = translations({
  en: {
    corrected: "Matches corrected",
    recomputed: "Later matches rated again",
    moved: "Players who move",
    matches: "Matches",
    later: "Through later matches",
    noneLeft: "Off the board",
    wallets: "Wallets",
    debt: "What a player no longer has becomes a debt, which their next credits pay off.",
    largest: (count: string) => `Only the ${count} largest moves are listed.`,
    failed: "The server could not finish this.",
    running: "This is taking a while. Play goes on meanwhile, and you may reload this page.",
  },
  ja: {
    corrected: "訂正する試合",
    recomputed: "後続の再計算",
    moved: "変動する人数",
    matches: "試合数",
    later: "後続の試合の影響",
    noneLeft: "成績なし",
    wallets: "ウォレット",
    debt: "残高が足りない分は未払いとして残り、次回以降の入金から差し引かれます。",
    largest: (count) => `変動の大きい${count}件だけを表示しています。`,
    failed: "サーバーが処理を完了できませんでした。",
    running:
      "処理に時間がかかっています。その間も対戦は続けられ、ページを再読み込みしても問題ありません。",
  },
});

export function Running() {
  return (
    <div class="state" role="status">
      <span class="spinner" />
      <p>{useWords().running}</p>
    </div>
  );
}

export function Failure({ job }: { job: Job }) {
  return (
    <p class="note bad" role="alert">
      {useWords().failed}
      <span class="detail" lang="en">
        {job.error}
      </span>
    </p>
  );
}

export function BeforeAfter({ before, after }: Record<"before" | "after", number | null>) {
  const format = useFormat();
  const shown = (value: number | null) => (value === null ? "–" : format.number(value));
  return (
    <>
      {before !== after && <span class="muted">{shown(before)} → </span>}
      {shown(after)}
    </>
  );
}

export function Findings({ ladder, job }: LadderProps & { job: Job }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const ratingName = useRatingName(ladder);
  const { moves, wallets } = job;
  const columns = [
    common.player,
    { figure: words.matches },
    { figure: ratingName },
    { figure: common.change },
  ];
  return (
    <>
      <div class="note">
        <Figures
          class="findings"
          items={[
            [words.corrected, format.number(job.matches)],
            [words.recomputed, format.number(job.recomputed)],
            [words.moved, format.number(job.moved)],
          ]}
        />
      </div>
      <Shortened label={words.moved} columns={columns} class="folding moves">
        {moves.map((move) => (
          <tr key={move.player}>
            <td class="who">
              <PlayerLink ladder={ladder.id} player={move.player} name={move.name} />{" "}
              {!move.took_part && <span class="badge">{words.later}</span>}
            </td>
            <td class="number" data-label={words.matches}>
              <BeforeAfter before={move.matches_before} after={move.matches_after} />
            </td>
            <td class="number" data-label={ratingName}>
              <BeforeAfter before={move.before} after={move.after} />
            </td>
            <td class="number change">
              {move.after === null && <span class="badge warn">{words.noneLeft}</span>}
              {move.change !== null && (
                <strong>
                  <Signed value={move.change} />
                </strong>
              )}
            </td>
          </tr>
        ))}
      </Shortened>
      {job.moved > moves.length && <p class="hint">{words.largest(format.number(moves.length))}</p>}
      <Shortened label={words.wallets} columns={[words.wallets, { figure: common.change }]}>
        {wallets.map(({ player, name, currency, change }) => (
          <tr key={`${player}\n${currency}`}>
            <td>
              <PlayerLink ladder={ladder.id} player={player} name={name} />
            </td>
            <td class="number">
              <strong>
                <Signed value={change} />
              </strong>{" "}
              <bdi class="muted">{currency}</bdi>
            </td>
          </tr>
        ))}
      </Shortened>
      {wallets.some(({ change }) => change < 0) && <p class="hint">{words.debt}</p>}
    </>
  );
}
