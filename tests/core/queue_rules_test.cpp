// What the matcher may never do, and when a wait lifts that.
#include "core/queue_scene.hpp"

namespace banzuke::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

Seated both_play() { return {{0, 1}}; }

TEST(QueueWindow, GrowsWithTheWaitAndInPlacement) {
  const QueueRules queue = preset("duel").queue;
  EXPECT_EQ(window_of(queue, player(0, 14'999ms), pass_time), 100);
  EXPECT_EQ(window_of(queue, player(0, 15s), pass_time), 200);
  EXPECT_EQ(window_of(queue, player(0, 1h), pass_time), INFINITY);
  EXPECT_EQ(window_of(queue, player(0, -5s), pass_time), 100) << "after the clock was set back";
  EXPECT_EQ(window_of(queue, {.since = pass_time, .provisional = true}, pass_time), 200);
  EXPECT_EQ(window_of(QueueRules{}, player(0, 0s), pass_time), INFINITY);
}

TEST(QueueWindow, AGapEqualToItFits) {
  const Rules duel = preset("duel");
  EXPECT_EQ(seats_of(duel, {player(-50, 0s), player(50, 0s)}), both_play());
  EXPECT_THAT(seats_of(duel, {player(-50, 0s), player(51, 0s)}), IsEmpty());

  const Rules threes = teams_of(3, "queue.window = [{ after = '0s', gap = 100 }]");
  for (int sum = 2700; sum < 3100; ++sum) {
    const std::vector pool{party(3, sum / 3.0, 0s), party(3, (sum + 300) / 3.0, 0s)};
    ASSERT_THAT(match_tickets(threes, pool, pass_time), SizeIs(1)) << sum;
  }
}

TEST(QueueWindow, BothMustAcceptUnlessEitherIsEnough) {
  Rules rules = preset("duel");
  std::vector pool{player(1000, 15s), player(1200, 0s)};
  EXPECT_THAT(seats_of(rules, pool), IsEmpty());
  pool[1].provisional = true;
  EXPECT_EQ(seats_of(rules, pool), both_play());
  pool[1].provisional = false;
  rules.queue.window_of = WindowOf::either;
  EXPECT_EQ(seats_of(rules, pool), both_play());
}

TEST(QueueWindow, HoldsBetweenEveryTwoAtATable) {
  const auto table_up_to = [](double top) {
    return seats_of(preset("daifugo"),
                    {player(1000, 9s), player(950, 0s), player(1000, 0s), player(top, 0s)});
  };
  EXPECT_THAT(table_up_to(1050), SizeIs(1));
  EXPECT_THAT(table_up_to(1051), IsEmpty());
}

TEST(QueueWindow, WaitingAloneCountsAsWaiting) {
  Rules rules = preset("duel");
  EXPECT_THAT(seats_of(rules, {player(1500, 300s)}), IsEmpty());
  EXPECT_EQ(seats_of(rules, {player(1500, 300s), player(1550, 0s)}), both_play());
  rules.queue.window_of = WindowOf::either;
  EXPECT_EQ(seats_of(rules, {player(1500, 300s), player(2500, 0s)}), both_play());
}

TEST(QueueRematch, KeepsApartUntilOneHasWaitedOrTheMatchIsOld) {
  const Rules rules = teams_of(1, "queue.avoid_rematch = { within = '60s', until_waited = '30s' }");
  const auto seats = [&](Duration ended_ago, Duration waited, std::int64_t others_match) {
    const std::vector<RecentMatch> own{{9, pass_time}, {7, pass_time - ended_ago}};
    const std::vector<RecentMatch> others{{others_match, pass_time - ended_ago}};
    return seats_of(rules, {after(own, player(0, waited)), after(others, player(0, 0s))});
  };
  EXPECT_THAT(seats(59s, 29s, 7), IsEmpty());
  EXPECT_EQ(seats(60s, 29s, 7), both_play());
  EXPECT_EQ(seats(59s, 30s, 7), both_play());
  for (int other = 10; other < 300; ++other)
    ASSERT_EQ(seats(59s, 29s, other), both_play()) << other;
}

TEST(QueueParties, ThreePairsWaitUntilTwoSinglesCome) {
  std::vector pool{party(2, 1000, 3s), party(2, 1000, 2s), party(2, 1000, 1s)};
  EXPECT_THAT(seats_of(teams_of(3), pool), IsEmpty());
  pool.insert(pool.end(), 2, player(1000, 0s));
  EXPECT_EQ(seats_of(teams_of(3), pool), (Seated{{0, 1, 3, 4}}));
}

TEST(QueueParties, HoldOutForTheirLike) {
  const auto pair_and_singles = [](Duration waited) {
    return seats_of(teams_of(2), {party(2, 0, 0s), player(0, waited), player(0, 0s)});
  };
  EXPECT_THAT(pair_and_singles(19'999ms), IsEmpty());
  EXPECT_EQ(pair_and_singles(20s), (Seated{{0, 1, 2}}));
}

TEST(QueueParties, SetTheSizeOfSidesUnlessTheQueueDoes) {
  Rules rules = rules_from("match = { sides = 2, side_size = { min = 1, max = 3 } }");
  const std::vector pool{party(3, 0, 30s), party(2, 0, 0s), player(0, 0s)};
  EXPECT_EQ(seats_of(rules, pool), (Seated{{0, 1, 2}}));
  const std::vector singles(4, player(0, 0s));
  EXPECT_THAT(seats_of(rules, singles), SizeIs(2));
  rules.queue.side_size = 2;
  EXPECT_EQ(seats_of(rules, singles), (Seated{{0, 1, 2, 3}}));
  EXPECT_THAT(seats_of(rules, pool), IsEmpty());
}

TEST(QueueParties, ThoseThatFitNoSideAreIgnored) {
  EXPECT_EQ(seats_of(preset("duel"), {party(2, 0, 9s), party(0, 0, 9s), player(NAN, 9s),
                                      player(0, 0s), player(0, 0s)}),
            (Seated{{3, 4}}));
  EXPECT_THAT(seats_of(preset("duel"), {party(2, 0, 9s)}), IsEmpty());
  EXPECT_THAT(seats_of(preset("duel"), {}), IsEmpty());
}

TEST(QueueSides, StartShortHandedOnlyAfterTheWait) {
  const Rules stakes = preset("stakes");
  EXPECT_THAT(seats_of(stakes, std::vector(3, player(0, 19s))), IsEmpty());
  EXPECT_EQ(seats_of(stakes, std::vector(4, player(0, 0s))), (Seated{{0, 1, 2, 3}}));
  EXPECT_EQ(seats_of(stakes, {player(0, 0s), player(0, 20s), player(0, 0s)}), (Seated{{0, 1, 2}}));
}

TEST(QueueSides, NeverHoldMoreThanAThousandPlayers) {
  EXPECT_THAT(seats_of(preset("standard"), std::vector(400, party(3, 0, 0s))),
              ElementsAre(SizeIs(333)));
}

TEST(QueueBots, ComeByTheWaitOfTheOldestTicket) {
  const auto bots_with = [](int humans, Duration waited) {
    std::vector pool(humans, player(1000, 0s));
    pool.back() = player(1000, waited);
    const std::vector<Table> tables = tables_of(preset("daifugo"), pool);
    return tables.empty() ? std::nullopt : std::optional(bots_at(tables.front()));
  };
  EXPECT_EQ(bots_with(3, 29s), std::nullopt);
  EXPECT_EQ(bots_with(3, 30s), 1);
  EXPECT_EQ(bots_with(2, 44s), std::nullopt);
  EXPECT_EQ(bots_with(2, 45s), 2);
  EXPECT_EQ(bots_with(1, 60s), 3);
  EXPECT_EQ(bots_with(4, 60s), 0);
}

TEST(QueueBots, DoNotSitBecauseTheNearestHumanShutsOthersOut) {
  EXPECT_EQ(seats_of(preset("daifugo"), {player(1000, 60s), player(990, 3s), player(1095, 2s),
                                         player(1096, 1s), player(1097, 0s)}),
            (Seated{{0, 2, 3, 4}}));
}

TEST(QueueBots, OnlyReachTheFewestSides) {
  const Rules rules = rules_from(R"(
    match = { sides = { min = 3, max = 6 }, side_size = 1 }
    queue.bots = [{ after = "5s", up_to = 5 }])");
  EXPECT_THAT(seats_of(rules, {player(0, 29s)}), IsEmpty());
  EXPECT_THAT(tables_of(rules, {player(0, 30s)}).at(0).sides,
              ElementsAre(FieldsAre(ElementsAre(0), 0, IsEmpty()),
                          FieldsAre(IsEmpty(), 1, IsEmpty()), FieldsAre(IsEmpty(), 1, IsEmpty())));
  EXPECT_EQ(bots_at(tables_of(rules, std::vector(4, player(0, 30s))).at(0)), 0);
}

}  // namespace
}  // namespace banzuke::testing
