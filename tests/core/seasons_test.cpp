#include "banzuke/ladder/seasons.hpp"

#include <gmock/gmock.h>

#include "banzuke/ladder/access.hpp"
#include "banzuke/ladder/honours.hpp"
#include "banzuke/ladder/strikes.hpp"
#include "core/results.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

using namespace std::chrono_literals;

Standing veteran_on(const Rules& rules, int rating) {
  Standing standing = newcomer(rules);
  move_rating(rules, standing, rating);
  standing.started = true;
  standing.tally = {.matches = 50, .wins = 20};
  return standing;
}

TEST(SeasonReset, ASoftOneKeepsAPartOfTheDistanceAndBringsPlacementBack) {
  const Rules rules = preset("daifugo-plus");
  const std::vector resets(2, rules.seasons->reset);
  const auto after = [&](int rating, std::size_t seasons) {
    return carried_over(rules, Resets(resets).first(seasons), veteran_on(rules, rating));
  };
  EXPECT_EQ(after(1500, 1).rating, 1300);
  EXPECT_EQ(after(1500, 2).rating, 1150);
  EXPECT_EQ(after(702, 1).rating, 702);
  EXPECT_EQ(after(698, 1).rating, 698);
  EXPECT_EQ(after(0, 1).rating, 175);
  EXPECT_TRUE(in_placement(rules, after(1500, 1), false));
  EXPECT_EQ(carried_over(rules, resets, after(1500, 1)), after(1500, 2));
}

TEST(SeasonReset, KeepsAHiddenSkillAndMovesOneThatIsShown) {
  const Rules points = preset("daifugo-plus");
  Standing was = veteran_on(points, 1500);
  was.skill = {40, 25.0 / 3 - 4};
  const Standing is = carried_over(points, {&points.seasons->reset, 1}, was);
  EXPECT_EQ(is.skill.mu, 40);
  EXPECT_DOUBLE_EQ(is.skill.sigma, 25.0 / 3 - 3);

  const Rules elo = rules_from(preset_text("duel") + "[seasons]\nmonths = 1");
  const Standing halved = carried_over(elo, {&elo.seasons->reset, 1}, veteran_on(elo, 1401));
  EXPECT_EQ(halved.rating, 1201);
  EXPECT_EQ(halved.skill.mu, 1201);
}

TEST(SeasonReset, AHardOneGoesBackToTheStartTier) {
  const Rules rules = preset("daifugo");
  const Reset hard{.hard = true};
  const Standing was = veteran_on(rules, 2000);
  EXPECT_EQ(standing_now(rules, {&hard, 1}, &was, {}).rating, 700);
  EXPECT_EQ(standing_now(rules, {&hard, 1}, &was, {"finalist"}).rating, 1150);
}

TEST(SeasonReset, OnlyPermanentTitlesOutliveIt) {
  const Rules rules = preset("daifugo-plus");
  const Grants grants{.titles = {"meijin", "tenkaichi"}, .season = 3};
  EXPECT_THAT(titles_held(rules, grants, 3), ::testing::ElementsAre("meijin", "tenkaichi"));
  EXPECT_THAT(titles_held(rules, grants, 4), ::testing::ElementsAre("tenkaichi"));
}

TEST(ProtectedPromotion, HoldsForItsMatchesButNotForALeaver) {
  const Rules rules = preset("daifugo-plus");
  std::vector<Standing> table = players_on(rules, {990, 990, 990, 990}, 20);
  const auto next = [&](Seats seats) {
    const SeatChange change = play(rules, report_of(std::move(seats)), table).front();
    table.front() = change.after;
    return change;
  };
  EXPECT_EQ(next(by_places({1, 2, 3, 4})).after.protected_matches, 3);
  const Standing promoted = table.front();
  EXPECT_THAT(steps_of(next(by_places({4, 1, 2, 3})).receipt), ::testing::HasSubstr("protection"));
  EXPECT_EQ(table.front().rating, 1000);
  next(by_places({4, 1, 2, 3}));
  EXPECT_EQ(next(by_places({4, 1, 2, 3})).after.rating, 1000);
  EXPECT_EQ(next(by_places({4, 1, 2, 3})).after.rating, 970);

  table.front() = promoted;
  EXPECT_EQ(next(with_leavers({0}, by_places({4, 1, 2, 3}))).after.rating, 974);
}

TEST(TierRoomAccess, NamesAllThatIsLacking) {
  const Rules rules = rules_from(edited(preset_text("daifugo-plus"), "from_grade = \"1-dan\"",
                                        "from_grade = \"1-dan\"\nto_grade = \"3-dan\""));
  const auto told = [&](std::size_t room, int rating, const std::vector<std::string>& plans) {
    const auto allowed = check_lack(
        lack_for(rules, rules.tier_rooms[room], veteran_on(rules, rating), plans), "ann", "it");
    return allowed ? ""
                   : std::string(name_of(allowed.error().code)) + ": " + allowed.error().message;
  };
  EXPECT_EQ(told(0, 1000, {}), "");
  EXPECT_EQ(told(0, 1449, {}), "");
  EXPECT_EQ(told(0, 1450, {}),
            R"(grade_required: for it, "ann" needs a grade no higher than "3 dan")");
  EXPECT_EQ(told(2, 1960, {}),
            R"(grade_required: for it, "ann" needs the grade "7 dan", which is 40 )"
            R"(points away, and the plan "Premium")");
  EXPECT_EQ(told(2, 2000, {"basic"}), R"(plan_required: for it, "ann" needs the plan "Premium")");
  EXPECT_EQ(told(2, 2000, {"premium"}), "");
}

TEST(StrikeCount, ABanOutlastsItsStrikesUntilOneOfThemIsTakenBack) {
  const BanRules rules{.window = 100h, .suspend_at = 2, .ban_at = 3};
  const Instant start{1000h};
  StrikeRecord record;
  for (const int hour : {0, 150, 160, 170, 400}) {
    const Instant now = start + hour * 1h;
    EXPECT_TRUE(add_strike(rules, record, {std::to_string(hour), Exit::concede, now}, now));
  }
  EXPECT_EQ(record.earned.bar, Bar::banned);
  EXPECT_EQ(record.earned.since, start + 170h);
  EXPECT_FALSE(remove_strike(rules, record, "0", start + 500h));
  EXPECT_TRUE(remove_strike(rules, record, "400", start + 500h));
  EXPECT_EQ(record.earned.bar, Bar::banned);
  EXPECT_TRUE(remove_strike(rules, record, "160", start + 500h));
  EXPECT_EQ(record.earned.bar, Bar::none);
}

}  // namespace
}  // namespace banzuke::testing
