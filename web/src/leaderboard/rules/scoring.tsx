import { useFormat } from "../../shared/format";
import type { Rules } from "../../shared/types";
import { useLadder } from "../ladder";
import { Card } from "../parts/figures";
import { useCommonWords } from "../words";
import { ByPlace, Rows, Sentences, times, valueOf } from "./parts";
import { useWords } from "./words";

const models: Record<string, string> = {
  elo: "Elo",
  glicko2: "Glicko-2",
  trueskill: "TrueSkill",
  plackett_luce: "Plackett-Luce",
  bradley_terry_full: "Bradley-Terry",
  thurstone_mosteller_full: "Thurstone-Mosteller",
  margin: "Margin",
};

export function RatingCard() {
  const words = useWords();
  const format = useFormat();
  const { model, start, floor, k } = useLadder().rules.skill;
  const rows = k.map((row) => {
    const conditions = [
      row.matches_below !== null && words.kMatches(row.matches_below),
      row.rating_below !== null && words.kRating(format.number(row.rating_below)),
    ];
    return [
      conditions.filter(Boolean).join(" + ") || (k.length > 1 ? words.kRest : words.kAll),
      format.number(row.k),
    ];
  });
  return (
    <Card title={useCommonWords().rating}>
      <Sentences
        of={[
          words.model(models[model] ?? model),
          words.start(format.number(start)),
          floor !== null && words.floor(format.number(floor)),
        ]}
      />
      {model === "elo" && <Rows headings={[words.kWho, words.kMost]} rows={rows} />}
    </Card>
  );
}

export function PointsCards({ points }: { points: NonNullable<Rules["points"]> }) {
  const words = useWords();
  const common = useCommonWords();
  const format = useFormat();
  const { match, placement } = useLadder().rules;
  const { by_place, gap, floor, in_placement, against_placement, with_bots, start_tiers } = points;
  const applies = (factor: string) => placement.matches > 0 && valueOf(factor) !== 1;
  const lastOfBots =
    with_bots.length < match.sides.max * match.side_size.max ? with_bots.length - 1 : null;
  return (
    <>
      <Card title={common.points}>
        <ByPlace points={by_place} />
        <Sentences
          of={[
            match.sides.min < by_place.length && words.spreadOut,
            gap && words.gap(format.number(gap.per), gap.boost, gap.cap),
            applies(in_placement) && words.inPlacement(times(in_placement)),
            applies(against_placement) && words.againstPlacement(times(against_placement)),
            words.start(format.number(points.start)),
            floor !== null && words.floor(format.number(floor)),
          ]}
        />
        <Rows
          headings={[words.botsAtTable, words.multiplier]}
          rows={with_bots.map((factor, bots) => [
            bots === lastOfBots ? words.orMore(bots) : bots,
            times(factor),
          ])}
        />
      </Card>
      {start_tiers.length > 0 && (
        <Card title={words.tiers}>
          <Sentences of={[words.tiersNote]} />
          <Rows
            headings={[words.tier, common.points]}
            rows={[...start_tiers]
              .sort((a, b) => a.points - b.points)
              .map((tier) => [tier.id, format.number(tier.points)])}
          />
        </Card>
      )}
    </>
  );
}
