#include <array>
#include <cmath>
#include <sstream>

#include <gmock/gmock.h>

#include "banzuke/formats/ladder_file.hpp"
#include "support/ladders.hpp"
#include "support/temp_folder.hpp"

namespace banzuke::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

constexpr auto none = std::nullopt;

TEST(LadderPresets, Duel) {
  const Rules rules = preset("duel");
  EXPECT_EQ(rules.name, "Ranked duel");
  EXPECT_THAT(rules.match, FieldsAre(FieldsAre(2, 2), FieldsAre(1, 1), none, true, ReportedBy::host,
                                     30s, 2min, 2min, 60s, 24h, 3h, 3, 720h));
  EXPECT_EQ(rating::name_of(rules.skill.model), "elo");
  EXPECT_EQ(rules.skill.initial, (rating::Skill{1000, 0, 0}));
  EXPECT_EQ(rules.skill.floor, 100);
  EXPECT_EQ(rules.skill.scale, 1);
  EXPECT_THAT(rules.skill.k, ElementsAre(FieldsAre(30, none, 40), FieldsAre(none, 1200, 32),
                                         FieldsAre(none, 2000, 24), FieldsAre(none, none, 16)));
  EXPECT_THAT(rules.placement, FieldsAre(30, true));
  ASSERT_EQ(rules.grades.size(), 7);
  EXPECT_THAT(
      rules.grades[3],
      FieldsAre("gold", 1200, "Gold", ElementsAre(::testing::Pair("ja", "ゴールド")), "#FFD700"));
  EXPECT_THAT(rules.queue.window, ElementsAre(FieldsAre(0s, 100), FieldsAre(15s, 200),
                                              FieldsAre(30s, 400), FieldsAre(60s, INFINITY)));
  EXPECT_EQ(rules.queue.placement_window, 2);
  EXPECT_FALSE(rules.points || rules.pairing || rules.payout);
}

TEST(LadderPresets, Daifugo) {
  const Rules rules = preset("daifugo");
  EXPECT_EQ(rules.time_zone, "Asia/Tokyo");
  EXPECT_EQ(rules.match.games, 4);
  const PointsRules& points = rules.points.value();
  EXPECT_THAT(points.by_place, ElementsAre(30, 10, -10, -30));
  EXPECT_EQ(points.floor, 0);
  EXPECT_THAT(points.gap.value(), FieldsAre(150, Fraction{1, 5}, Fraction{1, 2}));
  EXPECT_EQ(points.in_placement, (Fraction{3, 2}));
  EXPECT_EQ(points.against_placement, (Fraction{1, 2}));
  EXPECT_EQ(points.with_bots, (std::vector<Fraction>{{1, 1}, {3, 4}, {1, 2}, {1, 4}}));
  EXPECT_EQ(points.start, 700);
  EXPECT_THAT(
      points.start_tiers,
      ElementsAre(FieldsAre("newcomer", 700), FieldsAre("club", 850), FieldsAre("qualifier", 1000),
                  FieldsAre("finalist", 1150), FieldsAre("champion", 1300)));
  EXPECT_THAT(rules.confidence.stars, ElementsAre(FieldsAre(10, 2.5), FieldsAre(30, 1.3),
                                                  FieldsAre(100, 0.9), FieldsAre(300, 0.75)));
  ASSERT_EQ(rules.grades.size(), 25);
  EXPECT_THAT(rules.grades[15],
              FieldsAre("1-dan", 1000, "1 dan", ElementsAre(Pair("ja", "初段")), ""));
  EXPECT_THAT(
      rules.titles,
      ElementsAre(FieldsAre("tenkaichi", "Tenka-ichi", ElementsAre(Pair("ja", "天下一")), true),
                  FieldsAre("hasha", "Hasha", ElementsAre(Pair("ja", "覇者")), false)));
  EXPECT_THAT(rules.leavers, FieldsAre(10s, OnDisconnect::last, OnConcede::match, 15));
  EXPECT_THAT(rules.leaderboard, FieldsAre(Sort::average_place, 5, none, 0));
  EXPECT_THAT(rules.queue.avoid_rematch.value(), FieldsAre(60s, 30s));
  EXPECT_THAT(rules.queue.bots,
              ElementsAre(FieldsAre(30s, 1), FieldsAre(45s, 2), FieldsAre(60s, 3)));
  EXPECT_THAT(rules.rooms, FieldsAre(FieldsAre(Script::hiragana, 6), none, 30min, ""));
}

TEST(LadderPresets, Autochess) {
  const Rules rules = preset("autochess");
  EXPECT_THAT(rules.match.sides, FieldsAre(8, 8));
  EXPECT_EQ(rating::name_of(rules.skill.model), "plackett_luce");
  EXPECT_EQ(rules.leavers.grace, 60s);
  EXPECT_THAT(
      rules.pairing.value().rules,
      ElementsAre(FieldsAre(7, PairingShape::ring, 3), FieldsAre(5, PairingShape::ring, 2),
                  FieldsAre(3, PairingShape::free, 1), FieldsAre(2, PairingShape::ring, 0)));
}

TEST(LadderPresets, Stakes) {
  const Rules rules = preset("stakes");
  EXPECT_THAT(rules.match.sides, FieldsAre(2, 4));
  EXPECT_EQ(rules.queue.short_handed_after, 20s);
  const PayoutRules& payout = rules.payout.value();
  EXPECT_THAT(payout,
              FieldsAre("coins", 100, Fraction{}, Remainder::players, ::testing::SizeIs(14)));
  EXPECT_EQ(payout.shares.at({2, 0, 1, 1}),
            (std::vector<Fraction>{{7, 20}, {7, 20}, {3, 10}, {0, 1}}));
  EXPECT_EQ(payout.shares.at({3, 0, 0}), std::vector<Fraction>(3, {1, 3}));
}

TEST(LadderPresets, Standard) {
  const Rules rules = preset("standard");
  EXPECT_THAT(rules.match.sides, FieldsAre(2, 1000));
  EXPECT_THAT(rules.match.side_size, FieldsAre(1, 500));
  EXPECT_EQ(rating::name_of(rules.skill.model), "trueskill");
  EXPECT_EQ(rules.skill.initial, (rating::Skill{25, 25.0 / 3, 0}));
  EXPECT_DOUBLE_EQ(rules.skill.scale, 40);
  EXPECT_DOUBLE_EQ(rules.skill.safeguards.sigma_floor, 0.5);
  EXPECT_EQ(rules.skill.start, 1000);
}

TEST(LadderValues, KeysThatNoPresetChanges) {
  const Rules rules = rules_from(R"(
    private = true
    match = { draws = false, sides = 2 }
    leavers.disconnect = "unrated"
    leaderboard.max_bots = 1
    grades.table = [{ from = -5, name = "Unranked", id = "wood" }]
    queue = { window_of = "either", bot_version = "2.1", timeout = "1h" }
    rooms.rated_per_day = 10
    pairing.rules = [{ alive_from = 3, shape = "offset" }, { shape = "mutual" }]
    payout = { currency = "gems", rake = "2.5%", remainder = "house", shares.11 = [1, 0] })");
  EXPECT_TRUE(rules.is_private);
  EXPECT_FALSE(rules.match.draws);
  EXPECT_EQ(rules_from("match.reported_by = 'players'").match.reported_by, ReportedBy::players);
  EXPECT_EQ(rules.leavers.disconnect, OnDisconnect::unrated);
  EXPECT_EQ(rules.leaderboard.max_bots, 1);
  EXPECT_EQ(rules.grades.at(0).id, "wood");
  EXPECT_EQ(rules.queue.window_of, WindowOf::either);
  EXPECT_EQ(rules.queue.bot_version, "2.1");
  EXPECT_EQ(rules.queue.timeout, 1h);
  EXPECT_EQ(rules.rooms.rated_per_day, 10);
  EXPECT_THAT(rules.pairing->rules, ElementsAre(FieldsAre(3, PairingShape::offset, 0),
                                                FieldsAre(2, PairingShape::mutual, 0)));
  EXPECT_THAT(*rules.payout,
              FieldsAre("gems", 0, Fraction{1, 40}, Remainder::house, ::testing::SizeIs(1)));
}

TEST(LadderValues, DeadlinesOfLivePlay) {
  const Rules rules = rules_from(R"(
    rooms.timeout = "7s"
    [match]
    host_timeout = "1s"
    start_timeout = "2s"
    claim_timeout = "3s"
    dispute_timeout = "4s"
    max_duration = "5s"
    dispute_limit = 9
    dispute_window = "6s")");
  EXPECT_EQ(rules.match.host_timeout, 1s);
  EXPECT_EQ(rules.match.start_timeout, 2s);
  EXPECT_EQ(rules.match.claim_timeout, 3s);
  EXPECT_EQ(rules.match.dispute_timeout, 4s);
  EXPECT_EQ(rules.match.max_duration, 5s);
  EXPECT_EQ(rules.match.dispute_limit, 9);
  EXPECT_EQ(rules.match.dispute_window, 6s);
  EXPECT_EQ(rules.rooms.timeout, 7s);
  EXPECT_EQ(rules_from("match.host_timeout = '9s'").match.start_timeout, 9s);
}

TEST(LadderValues, TeamsOfTheQueue) {
  EXPECT_EQ(preset("standard").queue.like_parties_for, 20s);
  EXPECT_EQ(preset("standard").queue.side_size, none);
  const QueueRules queue = rules_from("queue = { like_parties_for = '0s', side_size = 5 }").queue;
  EXPECT_EQ(queue.like_parties_for, 0s);
  EXPECT_EQ(queue.side_size, 5);
}

TEST(LadderValues, EachModelTakesItsOwnKeys) {
  const SkillRules elo = rules_from("skill = { model = 'elo', k = 20, start = 1500 }").skill;
  EXPECT_EQ(std::get<rating::Elo>(elo.model).k, 20);
  EXPECT_EQ(elo.initial.mu, 1500);
  EXPECT_THAT(elo.k, IsEmpty());

  const SkillRules glicko = rules_from(R"([skill]
    model = "glicko2"
    rating = 1200
    deviation = 200
    volatility = 0.05
    volatility_cap = 0.08
    tau = 0.3)")
                                .skill;
  EXPECT_EQ(glicko.initial, (rating::Skill{1200, 200, 0.05}));
  EXPECT_EQ(std::get<rating::Glicko2>(glicko.model).tau, 0.3);
  EXPECT_THAT(glicko.safeguards, FieldsAre(::testing::DoubleEq(12), 0.08));
  EXPECT_EQ(glicko.scale, 1);

  const SkillRules skill = rules_from("skill = { mu = 30, sigma = '10/3', beta = '25/12' }").skill;
  EXPECT_EQ(skill.initial, (rating::Skill{30, 10.0 / 3, 0}));
  EXPECT_EQ(std::get<rating::TrueSkill>(skill.model).beta, 25.0 / 12);
  EXPECT_DOUBLE_EQ(skill.scale, 100);

  const SkillRules set = rules_from("skill = { scale = 7, sigma_floor = 2, floor = 0 }").skill;
  EXPECT_EQ(set.scale, 7);
  EXPECT_EQ(set.safeguards.sigma_floor, 2);
  EXPECT_EQ(set.floor, 0);
}

TEST(LadderValues, TableSizeFollowsFromOtherSections) {
  EXPECT_THAT(rules_from("match.sides = { max = 6 }").match.sides, FieldsAre(2, 6));
  EXPECT_THAT(rules_from("match.sides = { min = 6 }").match.sides, FieldsAre(6, 1000));
  EXPECT_THAT(rules_from("points.by_place = [3, 1, 0]").match.sides, FieldsAre(3, 3));
  EXPECT_THAT(rules_from("points.by_place = [3, 1, 0]\nmatch.sides.min = 2").match.sides,
              FieldsAre(2, 3));
  const MatchRules lobby = rules_from("pairing.rules = [{}]").match;
  EXPECT_THAT(lobby.sides, FieldsAre(2, 64));
  EXPECT_THAT(lobby.side_size, FieldsAre(1, 1));
  EXPECT_THAT(rules_from("[payout.shares]\n111 = [1, 0, 0]\n1111 = [1, 0, 0, 0]").match.sides,
              FieldsAre(3, 4));
}

TEST(LadderValues, ExactNumbersAreReadAsWritten) {
  const std::vector<std::pair<std::string, Fraction>> cases = {
      {"0.1", {1, 10}},     {"1e-2", {1, 100}},
      {"+0.2_5", {1, 4}},   {"'33.5%'", {67, 200}},
      {"'1/3'", {1, 3}},    {"' 2 / 8 '", {1, 4}},
      {"'0.07'", {7, 100}}, {"'100 %'", {1, 1}},
      {"0", {0, 1}},        {"0.5000000000000000000000", {1, 2}}};
  for (const auto& [written, value] : cases) {
    // The wide characters shift the number's column away from its offset.
    const Rules rules =
        rules_from("payout = { currency = '小判', shares.11 = [1, 0], rake = " + written + " }");
    EXPECT_EQ(rules.payout->rake, value) << written;
  }
}

TEST(LadderValues, Durations) {
  const std::vector<std::pair<std::string, Duration>> cases = {
      {"500ms", 500ms}, {"30s", 30s},    {"10m", 10min},  {"24h", 24h},    {"7d", 168h},
      {"1m30s", 90s},   {"1.5h", 90min}, {"1m 30s", 90s}, {"365d", 8760h}, {"1s5ms", 1005ms}};
  for (const auto& [written, value] : cases) {
    EXPECT_EQ(rules_from("leavers.grace = '" + written + "'").leavers.grace, value) << written;
  }
}

TEST(LadderValues, PatternsOfTenPlayersAreJoined) {
  const Rules rules = rules_from(R"([payout.shares]
    1-1-1-1-1-1-1-1-1-1 = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    10-0-0-0-0-0-0-0-0-0 = [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1])");
  EXPECT_TRUE(rules.payout->shares.contains({10, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
}

TEST(LadderValues, AnEditThatMakesSenseIsAccepted) {
  const std::vector<std::array<std::string, 3>> edits = {
      {"daifugo", "matches = 10\n", "matches = 0\n"},
      {"daifugo", "\"trueskill\"", "\"elo\""},
      {"daifugo", "\"trueskill\"", "\"glicko2\""},
      {"daifugo", "sides = 4", "sides = { min = 3, max = 4 }"},
      {"daifugo", "side_size = 1", "side_size = 2"},
      {"duel", "side_size = 1", "side_size = 5"},
      {"duel", "timeout = \"10m\"", "timeout = \"20s\""},
      {"duel", "[placement]", "[points]\nby_place = [10, -10]\n[placement]"},
      {"duel", "[placement]", "[payout.shares]\n11 = [1, 0]\n[placement]"},
      {"autochess", "sides = 8", "sides = 4"},
      {"stakes", "side_size = 1", "side_size = 1\ndraws = false"},
      {"standard", "min = 2, max = 1000", "min = 100, max = 1000"}};
  for (const auto& [name, from, to] : edits) {
    EXPECT_NO_THROW(rules_from(edited(preset_text(name), from, to))) << name << ": " << to;
  }
}

TEST(LadderValues, PunctuationInStringsAndCommentsIsText) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"("é \"[}\" # \\")", R"(é "[}" # \)"},
      {R"('é\')", R"(é\)"},
      {"\"\"\"a \\\n  b\"\"\"\"", "a b\""},
      {"'''\nit's é''' # \"あ [}", "it's é"}};
  for (const auto& [written, name] : cases) EXPECT_EQ(rules_from("name = " + written).name, name);
}

std::string manual() { return read_file("docs/ladders.md"); }

/// The keys in the first column of the manual's tables, each under the section of its heading.
std::vector<std::string> documented_keys() {
  std::vector<std::string> keys;
  std::string section;
  std::istringstream lines(manual());
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("## ")) {
      section = line.starts_with("## `[") ? line.substr(5, line.find(']') - 5) + "." : "";
    } else if (line.starts_with("| `")) {
      keys.push_back(section + line.substr(3, line.find('`', 3) - 3));
    }
  }
  return keys;
}

TEST(LadderManual, ListsEveryKeyAndNoOther) {
  EXPECT_THAT(formats::ladder_keys(), ::testing::Contains("queue.window[].gap"));
  EXPECT_THAT(documented_keys(), ::testing::UnorderedElementsAreArray(formats::ladder_keys()));
}

TEST(LadderManual, ItsExamplesAreValid) {
  const std::string page = manual();
  constexpr std::string_view fence = "```toml\n";
  ASSERT_THAT(page, ::testing::HasSubstr(fence));
  for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
    at += fence.size();
    EXPECT_NO_THROW(rules_from(page.substr(at, page.find("```", at) - at)));
  }
}

TEST(LadderPayout, RowsForTablesThatAreNotAllowedAreOnlyUnused) {
  const std::string text = testing::edited(testing::preset_text("stakes"), "max = 4", "max = 3");
  EXPECT_EQ(testing::rules_from(text).match.sides.max, 3);
}

}  // namespace
}  // namespace banzuke::testing
