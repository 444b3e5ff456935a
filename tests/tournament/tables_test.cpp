#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

std::vector<std::string> sorted_tables(const Event& event, int round) {
  std::vector<std::string> tables = event.round(round);
  for (std::string& table : tables) std::ranges::sort(table);
  return tables;
}

std::vector<std::size_t> first_tables(int size, Range sides) {
  Event event(Stage{.kind = StageKind::tables}, size, {.sides = sides});
  std::vector<std::size_t> sizes;
  for (const Fixture& fixture : event.draw().fixtures) sizes.push_back(fixture.seats.size());
  return sizes;
}

TEST(Tables, AFieldThatDoesNotDivideGetsShortTablesOrElseByes) {
  EXPECT_THAT(first_tables(9, {3, 4}), ElementsAre(3, 3, 3));
  EXPECT_THAT(first_tables(11, {3, 4}), UnorderedElementsAre(4, 4, 3));
  EXPECT_THAT(first_tables(5, {3, 4}), ElementsAre(4, 1));
  EXPECT_THAT(first_tables(10, {4, 4}), ElementsAre(4, 4, 1, 1));
}

TEST(Tables, ByesGoRoundAndGiveTheMeanOfThePlaces) {
  for (const Seating seating : {Seating::by_standing, Seating::fewest_repeats}) {
    Event event(Stage{.kind = StageKind::tables, .rounds = 5, .seating = seating}, 10,
                {.sides = {4, 4}});
    event.finish();
    for (const Row& row : event.rows()) EXPECT_EQ(row.byes, 1);
    EXPECT_EQ(event.row(0).points, 4 * 3 + 1.5);
  }
}

TEST(Tables, SpreadTheSeedsAndThenSeatByStanding) {
  Event event(Stage{.kind = StageKind::tables, .rounds = 2}, 8);
  event.finish();
  EXPECT_THAT(sorted_tables(event, 1), ElementsAre("adeh", "bcfg"));
  EXPECT_THAT(sorted_tables(event, 2), ElementsAre("abcd", "efgh"));
}

TEST(Tables, ShortTablesAndTiesKeepAZeroSumScale) {
  const Points points{.by_place = {{30, 1}, {10, 1}, {-10, 1}, {-30, 1}}};
  Event event(Stage{.kind = StageKind::tables, .rounds = 1, .points = points}, 7);
  event.finish([](const Fixture& fixture) {
    Game game = Event::better_seed_wins(fixture);
    if (game.places.size() == 4) std::ranges::replace(game.places, 3, 2);
    return game;
  });
  ASSERT_THAT(sorted_tables(event, 1), ElementsAre("ade", "bcfg"));
  const std::vector<double> expected{30, 20, 20, 0, -30, -10, -30};
  for (int entrant = 0; entrant < 7; ++entrant) {
    EXPECT_EQ(event.row(entrant).points, expected[entrant]);
  }
}

TEST(Tables, EarlyAndLateSeatsEvenOut) {
  Event event(Stage{.kind = StageKind::tables, .rounds = 8}, 4);
  event.finish();
  std::vector<int> seat_sums(4);
  for (const Fixture& fixture : event.fixtures) {
    for (int seat = 0; seat < 4; ++seat) seat_sums[fixture.seats[seat].entrant] += seat;
  }
  EXPECT_THAT(seat_sums, ::testing::Each(12));
}

int repeats_in(int size, int table_size, int rounds) {
  Event event(Stage{.kind = StageKind::tables,
                    .rounds = rounds,
                    .table_size = table_size,
                    .seating = Seating::fewest_repeats},
              size);
  event.finish();
  std::set<std::pair<int, int>> met;
  int repeats = 0;
  for (const Fixture& fixture : event.fixtures) {
    for (const Seat& a : fixture.seats) {
      for (const Seat& b : fixture.seats) {
        if (a.entrant < b.entrant && !met.emplace(a.entrant, b.entrant).second) ++repeats;
      }
    }
  }
  return repeats;
}

TEST(Tables, NobodyMeetsTwiceInTheUsualSizes) {
  EXPECT_EQ(repeats_in(9, 3, 4), 0);
  EXPECT_EQ(repeats_in(16, 4, 5), 0);
  EXPECT_EQ(repeats_in(20, 4, 5), 0);
  EXPECT_EQ(repeats_in(24, 4, 4), 0);
  EXPECT_EQ(repeats_in(25, 5, 6), 0);
  EXPECT_EQ(repeats_in(32, 4, 8), 0);
  EXPECT_EQ(repeats_in(39, 4, 7), 0);
  EXPECT_EQ(repeats_in(64, 8, 8), 0);
}

TEST(Tables, RepeatsThatCannotBeAvoidedAreTheFewest) {
  // With fewer tables than seats, each new one takes two from some old one.
  EXPECT_EQ(repeats_in(8, 4, 2), 4);
  EXPECT_EQ(repeats_in(12, 4, 2), 3);
}

}  // namespace
}  // namespace banzuke::tournament
