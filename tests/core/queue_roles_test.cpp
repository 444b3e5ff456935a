#include "core/wish_scene.hpp"

namespace banzuke::testing {
namespace {

class QueueRoles : public WishScene {
 protected:
  void add_players(int count, const Names& roles, Duration waited = 0s) {
    for (int i = 0; i < count; ++i) add(playing({roles}), waited);
  }

  /// For the first player of a ticket.
  static std::string role_of(const Table& table, std::size_t ticket) {
    for (const TableSide& side : table.sides) {
      const auto found = std::ranges::find(side.tickets, ticket);
      if (found != side.tickets.end()) return side.roles.at(found - side.tickets.begin());
    }
    return "";
  }
};

TEST_F(QueueRoles, EverySideNeedsItsTankAndTheOldestPlay) {
  for (int i = 0; i < 6; ++i) add(playing({{"damage"}}), i * 1s, i == 2 ? 50 : 0);
  add_players(1, {"tank"});
  EXPECT_EQ(seated(tank_and_two()), Seated{});
  EXPECT_EQ(why(tank_and_two()).obstacle, Obstacle::roles);
  add_players(1, {"tank"});
  EXPECT_EQ(seated(tank_and_two()), (Seated{{2, 3, 4, 5, 6, 7}}));
}

TEST_F(QueueRoles, APlayerOfManyRolesTakesTheOneThatIsLeft) {
  add_players(1, {}, 9s);
  add_players(1, {"damage", "tank"}, 8s);
  add_players(4, {"damage"});
  const Table table = pass(tank_and_two()).at(0);
  EXPECT_EQ(role_of(table, 0), "tank");
  EXPECT_EQ(role_of(table, 1), "tank");
}

TEST_F(QueueRoles, AfterTheWaitOnlyThoseWhoMustPlayAnotherRole) {
  const Rules rules = tank_and_two("queue.prefer_roles_for = '30s'");
  for (int i = 0; i < 5; ++i) add(playing({{"damage"}}), 29s - i * 1s);
  add_players(1, {"tank"}, 20s);
  EXPECT_EQ(why(rules).obstacle, Obstacle::roles);
  EXPECT_EQ(why(rules).next_change, pass_time + 1s);

  for (Waiting& ticket : waiting) ticket.since -= 1min;
  const Table table = pass(rules).at(0);
  for (std::size_t ticket = 0; ticket < 6; ++ticket) {
    EXPECT_EQ(role_of(table, ticket), ticket < 4 ? "damage" : "tank") << ticket;
  }
}

TEST_F(QueueRoles, APartyStaysOnOneSideAndHoldsOutForItsLike) {
  add(playing({{"damage"}, {"tank"}}), 19s);
  add_players(1, {"tank"});
  add_players(3, {"damage"});
  EXPECT_EQ(why(tank_and_two()).obstacle, Obstacle::unlike_parties);
  waiting[0].since -= 1s;
  EXPECT_EQ(pass(tank_and_two()).at(0).sides[0].roles, (Names{"damage", "tank", "damage"}));
}

TEST_F(QueueRoles, SidesAreBalancedWithinTheRoles) {
  for (const double skill : {40, 10}) add(playing({{"tank"}})).skill = skill;
  for (const double skill : {30, 20, 28, 12}) add(playing({{"damage"}})).skill = skill;
  EXPECT_EQ(pass(tank_and_two()).at(0).sides[0].tickets, (Indexes{0, 3, 5}));
}

TEST_F(QueueRoles, BotsTakeTheRolesThatNobodyWants) {
  const Rules rules =
      tank_and_two("queue.bots = [{ after = '10s', up_to = 1 }, { after = '20s', up_to = 2 }]");
  add_players(5, {"damage"}, 19s);
  EXPECT_EQ(seated(rules), Seated{});
  waiting[0].since -= 1s;
  const Table table = pass(rules).at(0);
  for (const TableSide& side : table.sides) {
    EXPECT_EQ(side.bots, 1);
    EXPECT_EQ(side.roles, (Names{"damage", "damage", "tank"}));
  }
}

TEST_F(QueueRoles, TheLargestTableIsFilled) {
  const Rules rules = teams_of(32, "queue.roles = { pilot = 2, infantry = 30 }");
  add_players(70, {"infantry"}, 1s);
  add_players(4, {"pilot"});
  EXPECT_EQ(seated(rules).at(0).size(), 64);
}

TEST_F(QueueRoles, AScarceRoleIsFoundFarAway) {
  add_players(500, {"damage"}, 1s);
  add(playing({{"tank"}}), 0s, 900);
  add(playing({{"tank"}}), 0s, -900);
  EXPECT_EQ(seated(tank_and_two()), (Seated{{0, 1, 2, 3, 500, 501}}));
}

}  // namespace
}  // namespace banzuke::testing
