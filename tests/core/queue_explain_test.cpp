#include "banzuke/queue/explain.hpp"
#include "core/queue_scene.hpp"

namespace banzuke::testing {
namespace {

constexpr auto none = std::nullopt;

/// With nobody counted against a wish.
auto is_explained(Obstacle obstacle, auto... fields) {
  return ::testing::FieldsAre(obstacle, fields..., 0, 0, 0);
}

Explanation explain_first(const Rules& rules, const std::vector<Waiting>& pool) {
  return explain(rules, pool, 0, pass_time);
}

TEST(QueueExplains, ATicketAboutToBeSeated) {
  EXPECT_THAT(explain_first(preset("duel"), {player(1000, 0s), player(1040, 0s)}),
              is_explained(Obstacle::none, 2, 1, 0, 0, 40, pass_time + 15s));
}

TEST(QueueExplains, TooFewPlayers) {
  EXPECT_THAT(explain_first(preset("duel"), {player(1000, 60s)}),
              is_explained(Obstacle::too_few_players, 2, 0, 0, 0, none, none));
  EXPECT_THAT(explain_first(preset("daifugo"), {player(1000, 35s), player(3000, 0s)}),
              is_explained(Obstacle::too_few_players, 3, 0, 1, 0, 2000, pass_time + 10s))
      << "one bot may sit now, and a second in 10 s";
}

TEST(QueueExplains, ARatingGap) {
  EXPECT_THAT(explain_first(preset("duel"), {player(1000, 20s), player(1300, 0s), player(0, 0s)}),
              is_explained(Obstacle::rating_gap, 2, 0, 2, 0, 300, pass_time + 10s));
}

TEST(QueueExplains, RecentOpponents) {
  const Rules rules = teams_of(1, "queue.avoid_rematch = { within = '60s', until_waited = '30s' }");
  std::vector<RecentMatch> match{{1, pass_time - 10s}};
  const std::vector pool(2, after(match, player(0, 5s)));
  EXPECT_THAT(explain_first(rules, pool),
              is_explained(Obstacle::recent_opponents, 2, 0, 0, 1, 0, pass_time + 25s));
  match[0].ended_at = pass_time - 57s;
  EXPECT_EQ(explain_first(rules, pool).next_change, pass_time + 3s);
}

TEST(QueueExplains, PartySizes) {
  EXPECT_THAT(explain_first(teams_of(3), std::vector(3, party(2, 0, 0s))),
              is_explained(Obstacle::party_sizes, 6, 4, 0, 0, 0, none));
  EXPECT_THAT(explain_first(teams_of(3), {party(4, 0, 0s)}),
              is_explained(Obstacle::party_sizes, 6, 0, 0, 0, none, none));
}

TEST(QueueExplains, UnlikeParties) {
  EXPECT_THAT(explain_first(teams_of(2), {party(2, 0, 5s), player(0, 0s), player(0, 0s)}),
              is_explained(Obstacle::unlike_parties, 4, 2, 0, 0, 0, pass_time + 15s));
}

TEST(QueueExplains, AShortHandedTable) {
  EXPECT_THAT(explain_first(preset("stakes"), {player(0, 5s), player(0, 0s)}),
              is_explained(Obstacle::short_handed, 2, 1, 0, 0, 0, pass_time + 15s));
}

TEST(QueueExplains, OthersWhoDoNotFitEachOtherOrAreTaken) {
  const std::vector spread{player(1000, 0s), player(910, 0s), player(1000, 0s), player(1090, 0s)};
  EXPECT_EQ(explain_first(preset("daifugo"), spread).obstacle, Obstacle::others_do_not_fit);
  EXPECT_EQ(explain_first(preset("duel"), {player(0, 0s), player(0, 1s), player(0, 2s)}).obstacle,
            Obstacle::others_do_not_fit);
}

TEST(QueueExplains, ByTheNamesOfTheApi) {
  EXPECT_EQ(name_of(Obstacle::none), "none");
  EXPECT_EQ(name_of(Obstacle::rating_gap), "rating-gap");
  EXPECT_EQ(name_of(Obstacle::others_do_not_fit), "others-do-not-fit");
  EXPECT_EQ(name_of(Obstacle::blocked), "blocked");
  EXPECT_EQ(name_of(Obstacle::latency), "latency");
  EXPECT_EQ(name_of(Obstacle::attributes), "attributes");
  EXPECT_EQ(name_of(Obstacle::roles), "roles");
}

}  // namespace
}  // namespace banzuke::testing
