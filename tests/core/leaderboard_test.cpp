#include <algorithm>
#include <map>
#include <tuple>

#include <gtest/gtest.h>

#include "banzuke/leaderboard/local_ladder.hpp"
#include "core/results.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

using namespace std::chrono_literals;

/// Builds a list such as `1:a 2:b -:c`, of ranks and ids.
void append_row(std::string& rows, std::optional<int> rank, std::string_view id) {
  if (!rows.empty()) rows += ' ';
  rows.append(rank ? std::to_string(*rank) : "-").append(":").append(id);
}

std::string rows_of(const BoardPage& page) {
  std::string rows;
  for (const Ranked& entry : page.entries) append_row(rows, entry.rank, entry.player->id);
  return rows;
}

std::string rows_of(const std::vector<Profile>& profiles) {
  std::string rows;
  for (const Profile& profile : profiles) append_row(rows, profile.rank, profile.player);
  return rows;
}

Standing standing_with(int rating, int matches, int place_sum) {
  return {.rating = rating,
          .tally = {.matches = matches,
                    .placed = matches,
                    .place_micros = place_sum * Tally::micros_per_place}};
}

class Boards : public ::testing::Test {
 protected:
  Boards() {
    put("e", 70, 2, 2);
    put("d", 80, 2, 5);
    put("c", 80, 2, 3);
    put("b", 80, 2, 8);
    put("a", 90, 2, 5);
  }
  void put(std::string_view id, int rating, int matches, int place_sum) {
    board.put(roster.enrol(id), standing_with(rating, matches, place_sum));
  }
  [[nodiscard]] std::string top(Sort sort) const { return rows_of(board.page(sort, {}, 100)); }
  std::string around(std::string_view id, int limit) {
    const auto page = board.around(Sort::rating, roster.enrol(id), limit);
    return page ? rows_of(*page) : "not listed";
  }

  Roster roster;
  Board board{Listing{2}};
};

TEST_F(Boards, SharedRanksSurvivePaging) {
  const BoardPage first = board.page(Sort::rating, {}, 2);
  const BoardPage second = board.page(Sort::rating, first.next, 2);
  const BoardPage third = board.page(Sort::rating, second.next, 2);
  EXPECT_EQ(rows_of(first), "1:a 2:b");
  EXPECT_EQ(rows_of(second), "2:c 2:d");
  EXPECT_EQ(rows_of(third), "5:e");
  EXPECT_EQ(third.total, 5);
  EXPECT_FALSE(third.next);
  EXPECT_FALSE(board.page(Sort::rating, {}, 5).next);
}

TEST_F(Boards, ALowerAveragePlaceIsBetter) {
  EXPECT_EQ(top(Sort::average_place), "1:e 2:c 3:a 3:d 5:b");
}

TEST_F(Boards, EqualValuesAreListedByMoreMatchesThenId) {
  put("d", 80, 6, 15);
  EXPECT_EQ(top(Sort::rating), "1:a 2:d 2:b 2:c 5:e");
  EXPECT_EQ(top(Sort::average_place), "1:e 2:c 3:d 3:a 5:b");
}

TEST_F(Boards, ACursorHoldsItsPlaceWhilePlayersMove) {
  const BoardPage first = board.page(Sort::rating, {}, 2);
  put("b", 99, 3, 9);
  put("new", 95, 2, 2);
  EXPECT_EQ(rows_of(board.page(Sort::rating, first.next, 2)), "4:c 4:d");
  board.set_listing({3});
  const BoardPage past_the_end = board.page(Sort::rating, first.next, 2);
  EXPECT_EQ(rows_of(past_the_end), "");
  EXPECT_FALSE(past_the_end.next);
}

TEST_F(Boards, AroundCentresThePlayerAsFarAsTheEndsAllow) {
  EXPECT_EQ(around("c", 3), "2:b 2:c 2:d");
  EXPECT_EQ(around("a", 3), "1:a 2:b 2:c");
  EXPECT_EQ(around("e", 3), "2:c 2:d 5:e");
  EXPECT_EQ(around("d", 1), "2:d");
  EXPECT_EQ(around("d", 1000), "1:a 2:b 2:c 2:d 5:e");
  EXPECT_EQ(around("stranger", 3), "not listed");
}

TEST_F(Boards, PlayersUnderMinMatchesAreHeldButNotListed) {
  put("new", 999, 1, 1);
  EXPECT_EQ(board.page(Sort::rating, {}, 10).total, 5);
  EXPECT_EQ(board.size(), 6);
  EXPECT_EQ(board.find(roster.enrol("new"))->rating, 999);
  EXPECT_EQ(board.rank(Sort::rating, roster.enrol("new")), std::nullopt);
  EXPECT_EQ(around("new", 3), "not listed");
  board.set_listing({1});
  EXPECT_EQ(top(Sort::rating), "1:new 2:a 3:b 3:c 3:d 6:e");
  EXPECT_EQ(top(Sort::average_place), "1:e 1:new 3:c 4:a 4:d 6:b");
}

struct PlainRow {
  std::string id;
  Standing standing;
  int rank = 0;
};

std::vector<PlainRow> plain_sort(const std::map<std::string, Standing>& standings, Sort sort,
                                 int min_matches) {
  const auto better = [&](const PlainRow& a, const PlainRow& b) {
    const Tally& mine = a.standing.tally;
    const Tally& theirs = b.standing.tally;
    if (sort == Sort::rating) return a.standing.rating > b.standing.rating;
    return mine.place_micros * theirs.placed < theirs.place_micros * mine.placed;
  };
  std::vector<PlainRow> rows;
  for (const auto& [id, standing] : standings) {
    if (standing.tally.matches >= min_matches) rows.push_back({id, standing});
  }
  std::ranges::sort(rows, [&](const PlainRow& a, const PlainRow& b) {
    if (better(a, b) || better(b, a)) return better(a, b);
    return std::tie(b.standing.tally.matches, a.id) < std::tie(a.standing.tally.matches, b.id);
  });
  for (PlainRow& row : rows) {
    row.rank = 1;
    for (const PlainRow& other : rows) row.rank += better(other, row) ? 1 : 0;
  }
  return rows;
}

TEST(RandomBoard, PagesAroundAndRanksAgreeWithAPlainSort) {
  Dice dice(5);
  Roster roster;
  Board board{Listing{1}};
  std::map<std::string, Standing> standings;
  for (int round = 0; round < 60; ++round) {
    const int min_matches = dice.roll(1, 4);
    board.set_listing({min_matches});
    for (int put = 0; put < 15; ++put) {
      const std::string id = std::to_string(dice.roll(0, 59));
      const int matches = dice.roll(0, 6);
      const int place_sum = dice.roll(matches, 3 * matches);
      standings[id] = standing_with(dice.roll(-4, 4), matches, place_sum);
      board.put(roster.enrol(id), standings[id]);
    }
    for (const Sort sort : {Sort::rating, Sort::average_place}) {
      std::string expected;
      for (const PlainRow& row : plain_sort(standings, sort, min_matches)) {
        append_row(expected, row.rank, row.id);
        ASSERT_EQ(board.rank(sort, roster.enrol(row.id)), row.rank);
        ASSERT_EQ(rows_of(board.around(sort, roster.enrol(row.id), 1).value()),
                  std::to_string(row.rank) + ":" + row.id);
      }
      BoardPage page = board.page(sort, {}, dice.roll(1, 7));
      std::string paged = rows_of(page);
      while (page.next && paged.size() <= expected.size()) {
        page = board.page(sort, page.next, dice.roll(1, 7));
        paged.append(" ").append(rows_of(page));
      }
      ASSERT_EQ(paged, expected);
    }
  }
}

Report finishing(const std::vector<std::string>& best_first) {
  Seats seats;
  for (const std::string& id : best_first) {
    seats.push_back({.player = id, .place = static_cast<int>(seats.size()) + 1});
  }
  return report_of(seats);
}

constexpr Period march = Period::month(2026, 3);
constexpr Period april = Period::month(2026, 4);

TEST(LocalLadders, AMonthCountsItsOwnMatchesAndShowsTheRatingAfterTheLast) {
  LocalLadder ladder(rules_from(
      "[points]\nby_place = [10, -10]\n[placement]\nmatches = 4\n[leaderboard]\nmin_matches = 2"));
  ASSERT_TRUE(ladder.record(finishing({"a", "b"}), march));
  ASSERT_TRUE(ladder.record(finishing({"a", "b"}), march));
  ASSERT_TRUE(ladder.record(finishing({"b", "a"}), april));
  ASSERT_TRUE(ladder.record(finishing({"c", "a"}), april));

  EXPECT_EQ(rows_of(ladder.standings(Sort::rating)), "1:a 2:b -:c");
  EXPECT_EQ(rows_of(ladder.standings(Sort::rating, march)), "1:a 2:b");
  EXPECT_EQ(rows_of(ladder.standings(Sort::rating, april)), "1:a -:c -:b");
  EXPECT_EQ(rows_of(ladder.standings(Sort::rating, Period::month(2026, 5))), "");

  const Profile in_march = ladder.standings(Sort::rating, march)[0];
  EXPECT_EQ(in_march.standing.rating, 1020);
  EXPECT_EQ(in_march.standing.tally.wins, 2);
  EXPECT_FALSE(in_march.provisional);
  const Profile in_april = ladder.standings(Sort::rating, april)[0];
  EXPECT_EQ(in_april.standing.rating, 1000);
  EXPECT_EQ(in_april.standing.tally.matches, 2);
  EXPECT_EQ(in_april.standing.tally.average_place(), 2);
}

TEST(LocalLadders, MatchesOverMaxBotsStayOffTheAveragePlaceBoard) {
  LocalLadder ladder(rules_from(
      "[points]\nby_place = [10, 0, -10]\n[leaderboard]\nmin_matches = 2\nmax_bots = 1"));
  ASSERT_TRUE(ladder.record(finishing({"a", "bot:1", "bot:2"}), march));
  ASSERT_TRUE(ladder.record(finishing({"b", "a", "bot:1"}), march));
  for (const Period period : {Period::all(), march}) {
    EXPECT_EQ(rows_of(ladder.standings(Sort::rating, period)), "1:a 2:bot:1 -:b -:bot:2");
    EXPECT_EQ(rows_of(ladder.standings(Sort::average_place, period)), "-:b -:a -:bot:1 -:bot:2");
  }
  ASSERT_TRUE(ladder.record(finishing({"b", "bot:1", "a"})));
  const auto profiles = ladder.standings(Sort::average_place);
  ASSERT_EQ(rows_of(profiles), "1:b 2:a 2:bot:1 -:bot:2");
  EXPECT_EQ(profiles[1].standing.tally.average_place(), 2.5);
  EXPECT_EQ(profiles[1].standing.tally.matches, 3);
}

TEST(LocalLadders, PlacementEndsWithItsLastMatchAndABotHasNone) {
  LocalLadder ladder(rules_from(edited(preset_text("duel"), "\nmatches = 30", "\nmatches = 2")));
  ASSERT_TRUE(ladder.record(finishing({"a", "bot:v1:1"})));
  const auto first = ladder.standings(Sort::rating);
  EXPECT_TRUE(first[0].provisional);
  EXPECT_FALSE(first[0].bot);
  EXPECT_EQ(first[0].grade->name, "Unranked");
  EXPECT_FALSE(first[1].provisional);
  EXPECT_TRUE(first[1].bot);
  EXPECT_EQ(first[1].grade->name, "Bronze");

  ASSERT_TRUE(ladder.record(finishing({"a", "bot:v1:1"})));
  const auto second = ladder.standings(Sort::rating);
  EXPECT_FALSE(second[0].provisional);
  EXPECT_EQ(second[0].grade->name, "Silver");
}

TEST(LocalLadders, RefusedAndUnratedResultsListNobody) {
  LocalLadder ladder(preset("duel"));
  EXPECT_FALSE(ladder.record(finishing({"a", "a"}), march));
  EXPECT_EQ(rows_of(ladder.standings(Sort::rating)), "");
  ASSERT_TRUE(ladder.record(report_of(by_places({1, 2}), 1s), march));
  EXPECT_EQ(rows_of(ladder.standings(Sort::rating)), "-:p0 -:p1");
  EXPECT_EQ(rows_of(ladder.standings(Sort::rating, march)), "");
}

TEST(BoardRemoval, LeavesWhatABoardWithoutThemWouldHold) {
  Roster roster;
  std::map<const Player*, Standing> held;
  Board board{Listing{1}};
  const auto shown = [](const Board& any, Sort sort) {
    std::vector<std::pair<const Player*, std::optional<int>>> rows;
    any.for_each(sort, [&](const Ranked& each) { rows.emplace_back(each.player, each.rank); });
    return rows;
  };
  for (int step = 1; step < 600; ++step) {
    const Player& player = roster.enrol(std::to_string(step * step % 23));
    if (step % 5 < 2) {
      board.remove(player);
      held.erase(&player);
    } else {
      const Tally tally{.matches = step % 3, .placed = step % 3, .place_micros = step % 7};
      board.put(player, held[&player] = {.rating = step % 11, .tally = tally});
    }
    Board fresh{Listing{1}};
    for (const auto& [each, standing] : held) fresh.put(*each, standing);
    for (const Sort sort : {Sort::rating, Sort::average_place}) {
      ASSERT_EQ(shown(board, sort), shown(fresh, sort)) << step;
    }
    ASSERT_EQ(board.find(player) != nullptr, held.contains(&player));
  }
}

}  // namespace
}  // namespace banzuke::testing
