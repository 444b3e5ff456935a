#include <set>

#include "core/wish_scene.hpp"

namespace banzuke::testing {
namespace {

using ::testing::HasSubstr;

class QueueWishes : public WishScene {};

std::string fault_in_wishes(const Rules& rules, const Wishes& wishes, int party_size = 1) {
  const Result<void> checked = check_wishes(rules, wishes, party_size);
  return checked ? "" : checked.error().field + ": " + checked.error().message;
}

TEST_F(QueueWishes, TierRoomsNeverMeet) {
  const Rules rules = preset("daifugo-plus");
  for (int i = 0; i < 10; ++i) add({.tier_room = i % 2 == 0 ? "jade" : ""}, i < 8 ? 1s : 0s);
  add({.tier_room = "throne"});
  EXPECT_EQ(seated(rules), (Seated{{0, 2, 4, 6}, {1, 3, 5, 7}}));
  EXPECT_EQ(pass(rules).at(0).venue.tier_room, "jade");
}

TEST_F(QueueWishes, ARoomThatIsGoneSeatsNobody) {
  add({.tier_room = "gone"});
  add({.tier_room = "gone"});
  add({});
  EXPECT_EQ(seated(table_for(2)), Seated{});
  EXPECT_EQ(why(table_for(2)).obstacle, Obstacle::too_few_players);
}

TEST_F(QueueWishes, OneBlockPartsTwoTicketsHoweverLongTheyWait) {
  add({.players = {1}}, 9min);
  add({.players = {2}, .avoids = {1, 77}}, 8min);
  EXPECT_EQ(seated(table_for(2)), Seated{});
  add({.players = {3}, .avoids = {77}});
  EXPECT_EQ(seated(table_for(2)), (Seated{{0, 2}}));
  add({.players = {4}});
  EXPECT_EQ(seated(teams_of(2)), Seated{}) << "nor are they teammates";
}

TEST_F(QueueWishes, TheLatencyLimitWidensWithEachTicketsOwnWait) {
  const Rules rules = table_for(2, three_regions);
  add(pinging({{"tokyo", 10}, {"seoul", 120}}), 20s - 1ms);
  add(pinging({{"tokyo", 60}, {"seoul", 50}}));
  EXPECT_EQ(seated(rules), Seated{});
  waiting[0].since -= 1ms;
  EXPECT_EQ(pass(rules).at(0).venue.region, "seoul");

  EXPECT_EQ(latency_limit(rules.queue, -1s), 50);
  EXPECT_EQ(latency_limit(rules.queue, 20s), 120);
  EXPECT_TRUE(std::isinf(latency_limit({}, 0s)));
}

TEST_F(QueueWishes, TheRegionHasTheLowestWorstLatency) {
  add(pinging({{"tokyo", 1}, {"seoul", 40}, {"sydney", 45}}));
  add(pinging({{"tokyo", 48}, {"seoul", 35}, {"sydney", 2}}));
  add({});
  EXPECT_EQ(pass(table_for(3, three_regions)).at(0).venue.region, "seoul");
}

TEST_F(QueueWishes, TheWholeTableNeedsOneRegion) {
  add(pinging({{"tokyo", 1}, {"seoul", 1}}));
  add(pinging({{"seoul", 1}, {"sydney", 1}}));
  add(pinging({{"sydney", 1}, {"tokyo", 1}}));
  EXPECT_EQ(seated(table_for(3, three_regions)), Seated{});
  EXPECT_EQ(why(table_for(3, three_regions)).obstacle, Obstacle::latency);
}

TEST_F(QueueWishes, ARequiredValueHoldsAndAPreferredOneLapses) {
  const Rules rules = table_for(2, platform_and_map);
  add(on_platform({"pc"}), 9min);
  add(on_platform({"console"}), 9min);
  EXPECT_EQ(seated(rules), Seated{});

  waiting.clear();
  add(on_map({"dunes"}), 20s - 1ms);
  add(on_map({"keep"}));
  EXPECT_EQ(seated(rules), Seated{});
  waiting[0].since -= 1ms;
  EXPECT_EQ(pass(rules).at(0).venue.settings.at(1), (VenueSetting{"map", "keep"}));
}

TEST_F(QueueWishes, TheMapThatMostAskedForWins) {
  add(on_map({"dunes"}), 40s);
  add(on_map({"keep", "harbour"}), 30s);
  add(on_map({"harbour"}), 30s);
  EXPECT_EQ(pass(table_for(3, platform_and_map)).at(0).venue.settings.at(1).value, "harbour");
}

TEST_F(QueueWishes, ThoseWhoDoNotCareSeeEveryMap) {
  for (int i = 0; i < 60; ++i) add({}, i * 1s);
  std::set<std::string> maps;
  for (const Table& table : pass(table_for(2, platform_and_map))) {
    maps.insert(table.venue.settings.at(1).value);
  }
  EXPECT_EQ(maps.size(), 3);
}

TEST_F(QueueWishes, NamesThatTheRulesHaveLostArePassedOver) {
  add({.latencies = {{"paris", 5}}, .choices = {{"map", {"moon"}}, {"mode", {"fast"}}}});
  add({.latencies = {{"paris", 5}, {"seoul", 9}}, .choices = {{"map", {"moon", "keep"}}}});
  const Rules rules = table_for(2, std::string(three_regions) + std::string(platform_and_map));
  const Venue venue = match_tickets(rules, waiting, pass_time).at(0).venue;
  EXPECT_EQ(venue.region, "seoul");
  EXPECT_EQ(venue.settings.at(1).value, "keep");
}

TEST_F(QueueWishes, ABusierVenueDoesNotTakeWhomTheOldestNeeds) {
  const Rules rules =
      table_for(3, std::string(platform_and_map) + "queue.window = [{ after = '0s', gap = 100 }]");
  add({}, 10s, 0);
  add({}, 0s, 100);
  add(on_map({"keep"}), 0s, 0);
  for (int i = 0; i < 2; ++i) add(on_map({"dunes"}), 5s, 200);
  EXPECT_EQ(seated(rules), (Seated{{0, 1, 2}}));
}

TEST_F(QueueWishes, ABotGivesWayToAHumanFromAnyVenue) {
  const Rules rules = table_for(4, std::string(platform_and_map) + R"(
    queue.window = [{ after = "0s", gap = 100 }]
    queue.bots = [{ after = "5s", up_to = 3 }])");
  add({}, 11s, 5000);
  add({}, 10s);
  add(on_map({"keep"}));
  // The busier map, which is tried first, has nobody near them.
  for (int i = 0; i < 2; ++i) add(on_map({"dunes"}), 0s, 900);
  EXPECT_EQ(seated(rules), (Seated{{0}, {1, 2}}));
}

TEST_F(QueueWishes, AreExplained) {
  const Rules rules = table_for(2, std::string(three_regions) + std::string(platform_and_map));
  add({.latencies = {{"tokyo", 10}, {"seoul", 90}},
       .choices = {{"platform", {"pc"}}},
       .players = {1}},
      5s);
  add({.avoids = {1}});
  EXPECT_EQ(why(rules).obstacle, Obstacle::blocked);
  add(on_platform({"console"}));
  EXPECT_EQ(why(rules).obstacle, Obstacle::attributes);
  add(pinging({{"seoul", 10}}));
  EXPECT_THAT(why(rules),
              ::testing::FieldsAre(Obstacle::latency, 2, 0, 0, 0, 0, pass_time + 15s, 1, 1, 1));
}

TEST_F(QueueWishes, OtherTierRoomsAreNotCounted) {
  add({.tier_room = "jade"});
  add({.tier_room = "jade"}, 0s, 50);
  for (int i = 0; i < 3; ++i) add({});
  EXPECT_THAT(why(preset("daifugo-plus")), ::testing::FieldsAre(Obstacle::too_few_players, 4, 1, 0,
                                                                0, 50, pass_time + 15s, 0, 0, 0));
}

TEST_F(QueueWishes, ATableWithNoCommonMapIsExplained) {
  add(on_map({"dunes", "harbour"}), 8s);
  add(on_map({"harbour", "keep"}));
  add(on_map({"keep", "dunes"}));
  const Explanation explanation = why(table_for(3, platform_and_map));
  EXPECT_EQ(explanation.obstacle, Obstacle::attributes);
  EXPECT_EQ(explanation.next_change, pass_time + 12s);
}

TEST_F(QueueWishes, NotEvenBotsPlayWhereTheLatencyIsTooHigh) {
  const Rules rules =
      table_for(2, std::string(three_regions) + "queue.bots = [{ after = '1s', up_to = 1 }]");
  add(pinging({{"tokyo", 90}}), 5s);
  EXPECT_EQ(why(rules).obstacle, Obstacle::latency);
}

TEST(CheckWishes, RefusesNamesThatTheRulesLack) {
  const Rules rules = tank_and_two(std::string(three_regions) + std::string(platform_and_map));
  EXPECT_EQ(fault_in_wishes(rules, {}), "");
  EXPECT_EQ(fault_in_wishes(rules, {.latencies = {{"tokyo", 120}, {"seoul", 900}},
                                    .choices = {{"map", {"keep"}}, {"platform", {}}},
                                    .roles = {{"tank"}}}),
            "");
  EXPECT_EQ(fault_in_wishes(preset("daifugo-plus"), {.tier_room = "jade", .refills = true}), "");
  EXPECT_THAT(fault_in_wishes(rules, {.tier_room = "jade"}), HasSubstr(R"(tier_room: "jade")"));
  EXPECT_EQ(fault_in_wishes(rules, pinging({{"tokio", 5}})),
            R"(latency: "tokio" is not in queue.regions; did you mean "tokyo"?)");
  EXPECT_THAT(fault_in_wishes(rules, {.choices = {{"mode", {}}}}),
              HasSubstr(R"(attributes: "mode" is not in queue.attributes)"));
  EXPECT_THAT(fault_in_wishes(rules, on_map({"keep", "moon"})),
              HasSubstr(R"(attributes: "moon" is not in queue.attributes.map)"));
  EXPECT_THAT(fault_in_wishes(rules, playing({{"bard"}})), HasSubstr(R"(roles: "bard")"));
  EXPECT_THAT(fault_in_wishes(rules, {.refills = true}), HasSubstr("refill: needs"));
}

TEST(CheckWishes, RefusesWhatCouldNeverBeMet) {
  const Rules rules = tank_and_two(std::string(three_regions) + std::string(platform_and_map) +
                                   "queue.refill = true");
  EXPECT_EQ(fault_in_wishes(rules, pinging({{"tokyo", 300}, {"seoul", 121}})),
            R"(latency: is at best 121 ms, to "seoul", and the queue never accepts over 120 ms)");
  EXPECT_THAT(fault_in_wishes(rules, pinging({{"tokyo", -1}})), HasSubstr("from 0 to 60000"));
  EXPECT_THAT(fault_in_wishes(rules, pinging({{"tokyo", 1}, {"tokyo", 2}})), HasSubstr("twice"));
  EXPECT_THAT(fault_in_wishes(rules, {.choices = {{"map", {}}, {"map", {}}}}), HasSubstr("twice"));
  EXPECT_THAT(fault_in_wishes(rules, {.refills = true}, 2), HasSubstr("not a party"));
  EXPECT_THAT(fault_in_wishes(rules, playing({{"tank"}}), 2), HasSubstr("one list for each"));

  const Wishes two_tanks = playing({{"tank"}, {"tank"}});
  EXPECT_EQ(fault_in_wishes(rules, two_tanks, 2),
            "roles: do not fit one side, which has 1 tank, 2 damage");
  EXPECT_EQ(fault_in_wishes(rules, playing({{"tank", "damage"}, {"tank"}}), 2), "");
  EXPECT_EQ(fault_in_wishes(tank_and_two("queue.prefer_roles_for = '30s'"), two_tanks, 2), "");
}

}  // namespace
}  // namespace banzuke::testing
