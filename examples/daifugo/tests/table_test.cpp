#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support.hpp"

namespace daifugo {
namespace {

using namespace std::chrono_literals;
using Phase = Table::Phase;
using Reports = std::vector<Report>;

constexpr std::optional<Refusal> allowed;

/// Ann leads, then Bob, then two bots.
class AtTable : public testing::Test {
 protected:
  static Table seated(std::vector<BySeat<int>> scores = {}) {
    const auto dealer = [] {
      return BySeat<Cards>{cards("3D 4S 9S KS"), cards("5S 6H 10S QS"), cards("7S 7H JS"),
                           cards("4H 6S AS")};
    };
    return {{"ann", "bob", "bot:v1:1", "bot:v2:1"}, std::move(scores), {}, dealer, {}};
  }

  void arrive() {
    for (const int seat : {0, 1}) table.set_connected(seat, true, now);
  }

  /// Wakes the table at each of its deadlines, as the host does.
  void wait(Duration span) {
    const Time until = now + span;
    while (table.deadline() && *table.deadline() <= until) table.advance(*table.deadline());
    now = until;
  }

  std::optional<Refusal> play(int seat, const std::string& names) {
    return table.move(seat, table.seat(seat).turn, cards(names), now);
  }

  [[nodiscard]] Cards hand(int seat) const { return table.game()->seat(seat).hand; }

  Time now;
  Table table = seated();
};

TEST_F(AtTable, DealsOnceEveryoneHasCome) {
  table.set_connected(0, true, now);
  EXPECT_EQ(table.phase(), Phase::seating);
  EXPECT_EQ(play(0, "3D"), Refusal::not_your_turn);
  table.set_connected(1, true, now);
  EXPECT_EQ(play(0, "3D"), allowed);
  EXPECT_EQ(table.take_reports(), Reports{});
}

TEST_F(AtTable, DealsWithoutThoseWhoDoNotCome) {
  wait(10s);
  EXPECT_EQ(table.phase(), Phase::playing);
  EXPECT_EQ(table.take_reports(), (Reports{PresenceChanged{0, false}}));
}

TEST_F(AtTable, AnAbsenceCountsFromThePlayersTurnAndTheStandInPassesAfterTenSeconds) {
  arrive();
  table.set_connected(1, false, now);
  wait(20s);
  EXPECT_EQ(table.take_reports(), Reports{});
  EXPECT_EQ(play(0, "3D"), allowed);
  EXPECT_EQ(table.take_reports(), (Reports{PresenceChanged{1, false}}));
  wait(9999ms);
  EXPECT_FALSE(table.game()->seat(1).passed);
  wait(1ms);
  EXPECT_TRUE(table.game()->seat(1).passed);
}

TEST_F(AtTable, TheStandInLeadsTheWeakestCard) {
  arrive();
  wait(5s);
  table.set_connected(0, false, now);
  wait(9999ms);
  EXPECT_EQ(hand(0).size(), 4);
  wait(1ms);
  EXPECT_EQ(hand(0), cards("4S 9S KS"));
}

TEST_F(AtTable, APlayerWhoComesBackHasTheRestOfTheirTurnAndNoMore) {
  arrive();
  for (int reload = 0; reload < 3; ++reload) {
    table.set_connected(0, false, now);
    wait(9s);
    table.set_connected(0, true, now);
    EXPECT_EQ(table.take_reports(), (Reports{PresenceChanged{0, false}, PresenceChanged{0, true}}));
  }
  EXPECT_EQ(table.deadline(), now + 3s);
  table.set_connected(0, false, now);
  EXPECT_EQ(table.deadline(), now + 3s);
}

TEST_F(AtTable, AnIdlePlayerIsNoLeaverButHasLessTimeUntilTheyMove) {
  arrive();
  const int missed = table.seat(0).turn;
  wait(30s);
  EXPECT_EQ(hand(0), cards("4S 9S KS"));
  EXPECT_EQ(play(1, "5S"), allowed);
  wait(1800ms);
  EXPECT_EQ(table.deadline_of(0), now + 10s);
  EXPECT_EQ(table.move(0, missed, {}, now), Refusal::not_your_turn);
  EXPECT_EQ(play(0, ""), allowed);
  EXPECT_FALSE(table.seat(0).stood_in);
  EXPECT_EQ(table.take_reports(), Reports{});
}

TEST_F(AtTable, ARefusedMoveWinsNoTime) {
  arrive();
  wait(29s);
  EXPECT_EQ(play(0, "3D 4S"), Refusal::not_a_play);
  EXPECT_EQ(table.deadline(), now + 1s);
}

TEST_F(AtTable, AStalledHostTakesOneTurnAtMost) {
  arrive();
  table.advance(now + 1h);
  EXPECT_EQ(table.deadline_of(1), now + 1h + 30s);
}

TEST_F(AtTable, ALeaverIsPlayedAtABotsPaceAndCannotComeBack) {
  arrive();
  table.set_connected(0, false, now);
  table.take_reports();
  table.take_over(0, now);
  table.set_connected(0, true, now);
  EXPECT_EQ(play(0, "KS"), Refusal::not_your_turn);
  wait(1800ms);
  EXPECT_EQ(hand(0), cards("4S 9S KS"));
  EXPECT_EQ(table.take_reports(), Reports{});
}

TEST_F(AtTable, AConcedeStopsEverything) {
  arrive();
  table.end();
  EXPECT_EQ(table.deadline(), std::nullopt);
  EXPECT_EQ(play(0, "3D"), Refusal::not_your_turn);
  table.set_connected(0, false, now);
  EXPECT_EQ(table.take_reports(), Reports{});
}

TEST_F(AtTable, ReportsEachOfFourGamesOnce) {
  arrive();
  wait(1h);
  EXPECT_EQ(table.phase(), Phase::over);
  const Reports reports = table.take_reports();
  ASSERT_EQ(reports.size(), 4);
  for (int game = 0; game < games_in_set; ++game) {
    EXPECT_EQ(reports[game], Report(GameEnded{game + 1, table.scores()[game]}));
    EXPECT_TRUE(std::ranges::is_permutation(table.scores()[game], std::array{6, 4, 2, 0}));
  }
}

TEST_F(AtTable, ASetThatIsTakenUpAgainBeginsWithTheExchangeInWhichEachHasTheirOwnTime) {
  table = seated({{6, 4, 2, 0}});
  arrive();
  EXPECT_EQ(table.game()->seat(0).received, cards("6S AS"));
  wait(20s);
  EXPECT_EQ(play(1, "QS"), allowed);
  EXPECT_EQ(table.deadline(), now + 10s);
  wait(10s);
  EXPECT_EQ(hand(3), cards("3D 4S 4H"));
  EXPECT_TRUE(table.game()->awaits(3));
  wait(1h);
  EXPECT_EQ(std::get<GameEnded>(table.take_reports().front()).game, 2);
}

TEST_F(AtTable, RecordsWhoMovedAndNoRefusedMove) {
  arrive();
  EXPECT_EQ(play(0, "3D 4S"), Refusal::not_a_play);
  EXPECT_EQ(play(0, "3D"), allowed);
  wait(30s);
  const std::vector<Step>& steps = table.record().at(0).steps;
  ASSERT_EQ(steps.size(), 2);
  EXPECT_EQ(std::tuple(steps[0].seat, steps[0].cards, steps[0].stood_in),
            std::tuple(0, cards("3D"), false));
  EXPECT_EQ(std::tuple(steps[1].seat, steps[1].cards, steps[1].stood_in),
            std::tuple(1, Cards{}, true));
}

TEST_F(AtTable, ARecordPlayedAgainGivesTheSameGames) {
  table = Table({"bot:v1:1", "bot:v1:2", "bot:v2:1", "bot:v2:2"}, {{6, 4, 2, 0}}, {},
                seeded_dealer(7), now);
  wait(1h);
  ASSERT_EQ(table.record().size(), 3);
  BySeat<int> places{0, 1, 2, 3};
  for (const GameRecord& record : table.record()) {
    Game game(record.dealt, places);
    for (const Step& step : record.steps) {
      // The two tributes are taken as the game begins.
      if (!step.to || places[step.seat] < 2) {
        ASSERT_EQ(game.move(step.seat, step.cards), allowed);
      }
      if (step.to) {
        EXPECT_EQ(game.seat(*step.to).received, step.cards);
      } else {
        EXPECT_EQ(step.clears, !game.pile());
      }
    }
    EXPECT_EQ(std::ranges::count(record.steps, true, &Step::revolts) % 2 == 1, game.revolution());
    for (int seat = 0; seat < seats; ++seat) {
      places[seat] = game.seat(seat).place.value();
      EXPECT_EQ(score_by_place[places[seat]], table.scores()[record.number - 1][seat]);
    }
  }
}

}  // namespace
}  // namespace daifugo
