// Which of the allowed tables the matcher forms.
#include <numeric>

#include "core/queue_scene.hpp"

namespace banzuke::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

std::vector<Waiting> with_skills(const std::vector<double>& skills) {
  std::vector<Waiting> pool;
  pool.reserve(skills.size());
  for (const double skill : skills) pool.push_back({.since = pass_time, .skill = skill});
  return pool;
}

std::vector<double> team_skills(const Rules& rules, const std::vector<double>& skills) {
  const std::vector<Table> tables = tables_of(rules, with_skills(skills));
  std::vector<double> sums;
  for (const TableSide& side : tables.at(0).sides) {
    double& sum = sums.emplace_back(side.bots * rules.skill.initial.mu);
    for (const std::size_t ticket : side.tickets) sum += skills[ticket];
  }
  return sums;
}

TEST(QueuePrefers, TheLongestWaitingToTheNearest) {
  EXPECT_EQ(seats_of(preset("duel"), {player(1001, 0s), player(1090, 4s), player(1000, 5s)}),
            (Seated{{1, 2}}));
  EXPECT_EQ(seats_of(preset("duel"), {player(1000, 0s), player(1090, 0s), player(1001, 0s)}),
            (Seated{{0, 1}}))
      << "of equal waits, the earlier in the pool";
}

TEST(QueuePrefers, TheLongestWaitingAtALargeTable) {
  std::vector<Waiting> pool(150);
  // The youngest are the nearest to the oldest.
  for (int i = 0; i < 150; ++i) pool[i] = player(i == 0 ? 0 : 150 - i, Duration{150 - i});
  Indexes oldest(100);
  std::iota(oldest.begin(), oldest.end(), 0);
  EXPECT_EQ(seats_of(rules_from("match.sides = 100"), pool), Seated{oldest});
}

TEST(QueuePrefers, TheOldestTicketToMorePlayers) {
  const Rules rules = rules_from(R"(
    match = { sides = { min = 2, max = 4 }, side_size = 1 }
    queue.window = [{ after = "0s", gap = 100 }])");
  EXPECT_EQ(seats_of(rules, {player(900, 30s), player(1000, 0s), player(1050, 0s), player(1050, 0s),
                             player(1050, 0s)}),
            (Seated{{0, 1}}));
}

TEST(QueuePrefers, MorePlayersToSmallerGaps) {
  EXPECT_EQ(seats_of(preset("duel"),
                     {player(1100, 3s), player(1101, 2s), player(1000, 1s), player(1200, 0s)}),
            (Seated{{0, 2}, {1, 3}}));
  EXPECT_THAT(seats_of(preset("stakes"), std::vector(5, player(0, 20s))),
              ::testing::UnorderedElementsAre(SizeIs(2), SizeIs(3)));
}

TEST(QueuePrefers, TheSmallestGapsOverAll) {
  EXPECT_EQ(seats_of(preset("duel"),
                     {player(1050, 23s), player(1000, 22s), player(1060, 21s), player(1110, 20s)}),
            (Seated{{0, 1}, {2, 3}}));
}

TEST(QueuePrefers, OneFullTableToTwoShortOnes) {
  EXPECT_EQ(seats_of(preset("stakes"),
                     {player(0, 25s), player(0, 25s), player(90, 25s), player(90, 25s)}),
            (Seated{{0, 1, 2, 3}}));
}

TEST(QueuePrefers, LikePartiesAfterTheHoldToo) {
  EXPECT_EQ(
      seats_of(teams_of(2), {party(2, 0, 60s), player(0, 2s), player(0, 1s), party(2, 90, 0s)}),
      (Seated{{0, 3}}));
}

TEST(QueueTeams, AreBalancedBySkill) {
  EXPECT_THAT(team_skills(teams_of(3), {8, 7, 6, 5, 4, 0}), ElementsAre(15, 15));
  EXPECT_THAT(team_skills(rules_from("match = { sides = 3, side_size = 2 }"), {1, 2, 3, 4, 5, 6}),
              ElementsAre(7, 7, 7));
  EXPECT_THAT(team_skills(teams_of(8), {8, 7, 6, 5, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}),
              ElementsAre(15, 15));
}

TEST(QueueTeams, CountABotAsANewPlayer) {
  const auto first_side = [](std::string_view mu) {
    const Rules rules =
        teams_of(2, "queue.bots = [{ after = '0s', up_to = 1 }]\nskill.mu = " + std::string(mu));
    return tables_of(rules, with_skills({40, 30, 20})).at(0).sides.at(0);
  };
  EXPECT_THAT(first_side("10"), FieldsAre(ElementsAre(0), 1, ::testing::IsEmpty()));
  EXPECT_THAT(first_side("30"), FieldsAre(ElementsAre(0, 2), 0, ::testing::IsEmpty()));
}

/// The second at which a player on 2900 is seated while 1500s come two a second, if within 600.
std::optional<int> wait_of_outlier(const Rules& rules) {
  std::vector pool{player(2900, 0s)};
  for (int second = 0; second < 600; ++second) {
    pool.insert(pool.end(), 2, player(1500, 0s));
    std::vector<bool> is_seated(pool.size());
    for (const Indexes& table : seats_of(rules, pool)) {
      for (const std::size_t ticket : table) is_seated[ticket] = true;
    }
    if (is_seated[0]) return second;
    std::vector<Waiting> left;
    for (std::size_t ticket = 0; ticket < pool.size(); ++ticket) {
      if (!is_seated[ticket]) left.emplace_back(pool[ticket]).since -= 1s;
    }
    pool = left;
  }
  return std::nullopt;
}

TEST(QueueOutlier, GetsAWideMatchOrBotsAsSoonAsTheRulesAllow) {
  Rules duel = preset("duel");
  EXPECT_EQ(wait_of_outlier(duel), std::nullopt) << "no 1500 waits long enough to accept the gap";
  duel.queue.window_of = WindowOf::either;
  EXPECT_EQ(wait_of_outlier(duel), 60);
  EXPECT_EQ(wait_of_outlier(preset("daifugo")), 60);
}

// Comparing every two tickets of these pools would outlast the time limit of a test.
constexpr int huge = 100'000;

TEST(QueueAtScale, FindsTheOnePairAmongTicketsThatDoNotFit) {
  std::vector<Waiting> pool(huge);
  for (int i = 0; i < huge; ++i) pool[i] = player(1000.0 * i, 0s);
  EXPECT_THAT(seats_of(preset("duel"), pool), IsEmpty());
  pool[5].since = pool[huge - 5].since = pass_time - 60s;
  EXPECT_EQ(seats_of(preset("duel"), pool), (Seated{{5, huge - 5}}));
}

TEST(QueueAtScale, FindsTheSinglesAmongPairs) {
  std::vector pool(huge, party(2, 1000, 1s));
  EXPECT_THAT(seats_of(teams_of(3), pool), IsEmpty());
  pool.insert(pool.end(), 2, player(1000, 0s));
  EXPECT_EQ(seats_of(teams_of(3), pool), (Seated{{0, 1, huge, huge + 1}}));
}

TEST(QueueAtScale, GivesTheOneStrangerToTheOldestOfRecentOpponents) {
  const Rules rules = teams_of(1, "queue.avoid_rematch = { within = '60s', until_waited = '30s' }");
  const std::vector<RecentMatch> same_match{{1, pass_time}};
  std::vector pool(huge, after(same_match, player(1000, 1s)));
  EXPECT_THAT(seats_of(rules, pool), IsEmpty());
  pool.push_back(player(1000, 0s));
  EXPECT_EQ(seats_of(rules, pool), (Seated{{0, huge}}));
}

TEST(QueueAtScale, KeepsBotsFromAHumanWhomTheSearchDidNotReach) {
  const Rules rules = teams_of(1, R"([queue]
    avoid_rematch = { within = "60s", until_waited = "30s" }
    bots = [{ after = "5s", up_to = 1 }])");
  const std::vector<RecentMatch> same_match{{1, pass_time}};
  std::vector pool(400, after(same_match, player(1000, 5s)));
  pool.insert(pool.end(), 10'000, after(same_match, player(1000, 1s)));
  pool.insert(pool.end(), 300, player(1001, 0s));
  const std::vector<Table> tables = match_tickets(rules, pool, pass_time);
  Indexes seated;
  for (const Table& table : tables)
    std::ranges::copy(tickets_at(table), std::back_inserter(seated));
  EXPECT_EQ(std::ranges::count_if(seated, [](std::size_t i) { return i >= 10'400; }), 300);
  EXPECT_THAT(seated, ::testing::Contains(0));
}

// A change of this number means that the same pools now give other tables.
TEST(QueueFingerprint, IsTheSameOnEveryPlatform) {
  std::uint64_t fingerprint = 0;
  const auto mix = [&](std::uint64_t value) { fingerprint = fingerprint * 1'000'003 + value + 1; };
  for (int seed = 0; seed < 60; ++seed) {
    PoolSource source(seed);
    const Rules rules = source.ladder(6, 5);
    std::vector<Waiting> pool = source.crowd(5 + seed * seed / 4, 70, rules.match.side_size.max);
    source.add_recent_matches(pool, 40);
    for (const Table& table : match_tickets(rules, pool, pass_time)) {
      mix(table.sides.size());
      for (const TableSide& side : table.sides) {
        mix(side.bots);
        for (const std::size_t ticket : side.tickets) mix(ticket);
      }
    }
  }
  EXPECT_EQ(fingerprint, 5151748283668783568U);
}

}  // namespace
}  // namespace banzuke::testing
