import "./rules.css";
import { LadderName, useLadder } from "../ladder";
import { Banner } from "../parts/banner";
import { useCommonWords } from "../words";
import { PlansCard, ReplaysCard, TierRoomsCard } from "./access";
import { FairPlayCard } from "./fair-play";
import { ConfidenceCard, GradesCard, TitlesCard } from "./honours";
import { BoardsCard, LeaversCard, MatchCard, PairingCard, PayoutCard, QueueCard } from "./play";
import { PointsCards, RatingCard } from "./scoring";
import { InactivityCard, SeasonsCard } from "./seasons";
import { WishesCard } from "./wishes";
import { useWords } from "./words";

export function RulesView() {
  const words = useWords();
  const common = useCommonWords();
  const ladder = useLadder();
  const { points, payout, pairing, tier_rooms, seasons, inactivity, plans, replays } = ladder.rules;
  return (
    <>
      <Banner title={common.rules} page="rules">
        <div>
          <h1>{common.rules}</h1>
          <p class="byline">
            <LadderName of={ladder} />
            <span>{words.version(ladder.rules_version)}</span>
          </p>
        </div>
      </Banner>
      <div class="page rules">
        <MatchCard />
        {ladder.grades.length > 0 && <GradesCard />}
        {ladder.titles.length > 0 && <TitlesCard />}
        {points ? <PointsCards points={points} /> : <RatingCard />}
        {tier_rooms.length > 0 && <TierRoomsCard />}
        {payout && <PayoutCard payout={payout} />}
        {pairing && <PairingCard pairing={pairing} />}
        <ConfidenceCard />
        <BoardsCard />
        {seasons && <SeasonsCard seasons={seasons} />}
        {inactivity && <InactivityCard inactivity={inactivity} />}
        <QueueCard />
        <WishesCard />
        <LeaversCard />
        <FairPlayCard />
        {replays && <ReplaysCard replays={replays} />}
        {plans.length > 0 && <PlansCard />}
      </div>
    </>
  );
}
