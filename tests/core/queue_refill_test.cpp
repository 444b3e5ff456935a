#include "banzuke/queue/refill.hpp"
#include "core/wish_scene.hpp"

namespace banzuke::testing {
namespace {

class QueueRefills : public WishScene {
 protected:
  using Takers = std::vector<std::optional<std::size_t>>;

  Waiting& offer(Wishes wishes, Duration waited = 0s, double rating = 0) {
    wishes.refills = true;
    return add(std::move(wishes), waited, rating);
  }

  [[nodiscard]] Takers takers(const std::vector<OpenSeat>& open) const {
    return fill_seats(ladder, waiting, open, pass_time);
  }

  /// Whether a seat for a tank, beside player 1 who avoids 2, goes to such a ticket.
  bool is_taken_by(Wishes wishes, Duration waited = 0s, double rating = 0) {
    waiting.clear();
    offer(std::move(wishes), waited, rating);
    return takers({{&venue, "tank", 0, {1}, {2}}}).at(0).has_value();
  }

  Rules ladder = tank_and_two(std::string(three_regions) + std::string(platform_and_map) + R"(
    queue.window = [{ after = "0s", gap = 100 }, { after = "20s", gap = 200 }]
    queue.prefer_roles_for = "20s"
    queue.refill = true)");
  Venue venue{"", "tokyo", {{"platform", "pc"}, {"map", "keep"}}};
};

TEST_F(QueueRefills, WithTheLongestWaitingLoneVolunteersOnceEach) {
  add({}, 9s);
  offer({}, 8s).size = 2;
  offer({}, 1s);
  offer({}, 2s);
  EXPECT_EQ(takers(std::vector(3, OpenSeat{&venue, "tank"})), (Takers{3, 2, std::nullopt}));
}

TEST_F(QueueRefills, OnlyWhereTheTicketWouldPlayAfterItsWait) {
  for (const Wishes& wishes :
       {pinging({{"tokyo", 90}}), on_map({"dunes"}), playing({{"damage"}})}) {
    EXPECT_FALSE(is_taken_by(wishes, 19s));
    EXPECT_TRUE(is_taken_by(wishes, 20s));
  }
  EXPECT_TRUE(is_taken_by({}, 0s, -100));
  EXPECT_FALSE(is_taken_by({}, 0s, -101));
  EXPECT_TRUE(is_taken_by({}, 20s, 200));
  EXPECT_FALSE(is_taken_by(pinging({{"seoul", 1}}), 9min));
  EXPECT_FALSE(is_taken_by(on_platform({"console"}), 9min));
}

TEST_F(QueueRefills, WithinItsTierRoom) {
  ladder.tier_rooms = {{.id = "jade"}};
  EXPECT_FALSE(is_taken_by({.tier_room = "jade"}));
  venue.tier_room = "jade";
  EXPECT_TRUE(is_taken_by({.tier_room = "jade"}));
  EXPECT_FALSE(is_taken_by({}));
}

TEST_F(QueueRefills, NeverWithThoseAvoidedOrWhoHaveSatThere) {
  EXPECT_TRUE(is_taken_by({.players = {3}, .avoids = {2}}));
  EXPECT_FALSE(is_taken_by({.players = {3}, .avoids = {1}}));
  EXPECT_FALSE(is_taken_by({.players = {2}}));
  EXPECT_FALSE(is_taken_by({.players = {1}}));
}

TEST_F(QueueRefills, KeepsNewcomersWhoAvoidEachOtherToDifferentMatches) {
  offer({.players = {1}}, 1s);
  offer({.players = {2}, .avoids = {1}});
  const Venue other = venue;
  EXPECT_EQ(takers({{&venue, "tank"}, {&venue, "tank"}, {&other, "tank"}}),
            (Takers{0, std::nullopt, 1}));
}

TEST_F(QueueRefills, AMatchFromOlderRulesOnlyWithThoseWhoTakeAnything) {
  venue = {"", "paris", {}};
  EXPECT_TRUE(is_taken_by({}));
  EXPECT_FALSE(is_taken_by(pinging({{"tokyo", 1}})));
  EXPECT_FALSE(is_taken_by(on_platform({"pc"})));
}

}  // namespace
}  // namespace banzuke::testing
