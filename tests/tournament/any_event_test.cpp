#include <numeric>
#include <tuple>

#include "banzuke/tournament/league.hpp"
#include "banzuke/tournament/prizes.hpp"
#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

struct Shape {
  std::string name;
  std::function<Format(int size)> format;
  Range sides{2, 8};
};

std::vector<Shape> every_shape() {
  using enum StageKind;
  const auto of = [](const std::vector<Stage>& stages) {
    return [stages](int) { return Format{stages}; };
  };
  const auto pools = [](int size, Stage pool, std::vector<Stage> later) {
    pool.groups = (size + 7) / 8;
    later.insert(later.begin(), std::move(pool));
    return Format{later};
  };
  const Stage cup{.kind = single_elimination, .final_best_of = 3, .third_place = true};
  return {
      {"Swiss", of({{.points = {.late = {1, 2}}, .tie_breaks = usual_tie_breaks(swiss)}})},
      {"TablesByStanding",
       of({{.kind = tables, .rounds = 3, .tie_breaks = usual_tie_breaks(tables)}})},
      {"FullTablesMixed",
       of({{.kind = tables, .rounds = 4, .seating = Seating::fewest_repeats}}),
       {4, 4}},
      {"RoundRobin", [=](int size) { return pools(size, {.kind = round_robin}, {}); }},
      {"SingleElimination", of({cup})},
      {"DoubleElimination", of({{.kind = double_elimination}})},
      {"GroupsThenCup",
       [=](int size) { return pools(size, {.kind = round_robin, .advance = 2}, {cup}); }},
      {"PoolsThenSwissThenTable",
       [=](int size) {
         const int arriving = (size + 7) / 8 * 2;
         return pools(size, {.kind = double_elimination, .advance = 2, .reset = false},
                      {{.advance = std::min(arriving, 4), .best_of = 2}, {.kind = tables}});
       }},
      {"League", [](int) { return Format{{{.kind = round_robin, .legs = 2}}, League{}}; }},
  };
}

/// Runs an event with withdrawals, disqualifications, no-shows, late entries and corrections.
class Mishaps {
 public:
  Mishaps(Event& event, std::uint64_t seed) : event_(event), random_(seed) {}

  void run() {
    // In some events, nearly everyone leaves.
    const int leavers = random_.below(8) == 0 ? size() / 2 : 1;
    for (int turn = 0; turn < 200; ++turn) {
      const Result<Draw> draw = draw_next(event_.format, event_.entrants, event_.fixtures, 1);
      if (!draw) {
        ASSERT_TRUE(lacks_fresh_pairing(draw.error())) << draw.error().text();
        event_.format = must(end_stage_early(event_.format, event_.entrants, event_.fixtures));
        continue;
      }
      const std::size_t first = event_.fixtures.size();
      for (const Fixture& fixture : draw->fixtures) add(fixture);
      if (draw->finished()) return;
      for (int left = random_.index_below(leavers + 1); left > 0; --left) {
        event_.leave(random_.index_below(size()),
                     random_.below(4) == 0 ? Status::disqualified : Status::withdrawn);
      }
      for (Fixture& fixture : std::span(event_.fixtures).subspan(first)) play(fixture);
      if (random_.below(4) == 0 &&
          check_late_entry(event_.format, event_.entrants, event_.fixtures, {})) {
        event_.entrants.emplace_back();
      }
      if (random_.below(10) == 0) correct_one();
    }
    FAIL() << "the event does not end";
  }

 private:
  [[nodiscard]] int size() const { return static_cast<int>(event_.entrants.size()); }

  void add(const Fixture& fixture) {
    for (const Seat& seat : fixture.seats) {
      ASSERT_EQ(seat.forfeit, forfeit_of(event_.entrants[seat.entrant].status));
    }
    event_.fixtures.push_back(fixture);
  }

  void play(Fixture& fixture) {
    if (!event_.is_open(fixture)) return;
    for (Seat& seat : fixture.seats) {
      if (random_.below(15) == 0) seat.forfeit = Forfeit::no_show;
    }
    while (event_.is_open(fixture)) fixture.games.push_back(random_game(fixture, random_));
  }

  void correct_one() {
    Fixture fixture = event_.fixtures[random_.below(event_.fixtures.size())];
    fixture.games.clear();
    for (Seat& seat : fixture.seats) {
      if (seat.forfeit == Forfeit::no_show) seat.forfeit = Forfeit::none;
    }
    play(fixture);
    event_.correct(fixture);
  }

  Event& event_;
  Random random_;
};

void expect_sound_fixtures(const Event& event) {
  std::set<std::pair<int, int>> seated;
  std::set<std::tuple<int, int, int>> met;
  for (const Fixture& fixture : event.fixtures) {
    const Stage& stage = event.format.stages[fixture.stage];
    const int seats = static_cast<int>(fixture.seats.size());
    ASSERT_TRUE(seats == 1 ||
                (seats >= fewest_seats(stage) && seats <= stage.table_size.value_or(2)));
    for (const Seat& seat : fixture.seats) {
      ASSERT_TRUE(seated.emplace(fixture.round, seat.entrant).second) << "twice in a round";
    }
    if (stage.kind != StageKind::swiss || seats == 1) continue;
    const auto [low, high] = std::minmax(fixture.seats[0].entrant, fixture.seats[1].entrant);
    ASSERT_TRUE(met.emplace(fixture.stage, low, high).second) << "a rematch";
  }
  EXPECT_EQ(round_in_play(event.format, event.fixtures), std::nullopt);
  EXPECT_EQ(planned_rounds(event.format, event.entrants, event.fixtures), seated.rbegin()->first);
}

/// Every fixture of a knockout has its slot, and every slot is played or skipped.
void expect_whole_brackets(const Event& event) {
  for (int stage = 0; stage < std::ssize(event.format.stages); ++stage) {
    std::ptrdiff_t placed = 0;
    for (const auto& slots : brackets_of(event.format, event.entrants, event.fixtures, stage)) {
      for (const BracketSlot& slot : slots) {
        ASSERT_NE(slot.fixture.has_value(), slot.skipped);
        placed += slot.skipped ? 0 : 1;
      }
    }
    if (!is_knockout(event.format.stages[stage])) continue;
    EXPECT_EQ(placed, std::ranges::count(event.fixtures, stage, &Fixture::stage));
  }
}

void expect_full_ranking_and_prizes(const Event& event) {
  const std::vector<Placement> ranking = ranking_of(event.format, event.entrants, event.fixtures);
  const std::int64_t fees = 97 * std::ssize(event.entrants);
  const Prizes prizes =
      must(divide_prizes({{{2, 5}, {1, 4}, {3, 20}, {1, 10}, {1, 10}}, {7, 100}}, fees, ranking));
  EXPECT_EQ(std::reduce(prizes.amounts.begin(), prizes.amounts.end()) + prizes.rake, fees);
  const bool has_taker = std::ranges::any_of(ranking, &Placement::takes_prize);
  EXPECT_EQ(prizes.rake, has_taker ? fees * 7 / 100 : fees);

  std::set<int> ranked;
  bool reached_disqualified = false;
  for (int at = 0; at < std::ssize(ranking); ++at) {
    const Placement& placement = ranking[at];
    ranked.insert(placement.entrant);
    ASSERT_TRUE(placement.rank == at + 1 || (at > 0 && placement.rank == ranking[at - 1].rank));
    const bool is_disqualified = event.entrants[placement.entrant].status == Status::disqualified;
    ASSERT_TRUE(is_disqualified ? prizes.amounts[placement.entrant] == 0 : !reached_disqualified);
    reached_disqualified = is_disqualified;
  }
  EXPECT_EQ(ranked.size(), event.entrants.size());
}

void expect_everyone_in_next_season(const Event& event) {
  std::vector<int> times(event.entrants.size());
  for (const auto& division : must(next_divisions(event.format, event.entrants, event.fixtures))) {
    for (const int entrant : division) ++times[entrant];
  }
  for (std::size_t at = 0; at < times.size(); ++at) {
    ASSERT_EQ(times[at], event.entrants[at].status == Status::active ? 1 : 0);
  }
}

/// A build whose core is not optimised leaves out most of the larger sizes.
bool is_tried([[maybe_unused]] int size) {
#ifdef NDEBUG
  return true;
#else
  return size <= 18 || size == 33 || size == 64 || size == 130;
#endif
}

class AnyEvent : public ::testing::TestWithParam<Shape> {};

TEST_P(AnyEvent, EndsWithAFullRankingAndAllFeesPaidOut) {
  for (int size = 2; size <= 130 && !HasFailure(); ++size) {
    if (!is_tried(size)) continue;
    SCOPED_TRACE(std::to_string(size) + " entrants");
    Event event(GetParam().format(size), size, {.sides = GetParam().sides});
    for (int entrant = 0; entrant < size; ++entrant) event.entrants[entrant].division = entrant / 4;
    Mishaps(event, size).run();
    expect_sound_fixtures(event);
    expect_whole_brackets(event);
    expect_full_ranking_and_prizes(event);
    if (event.format.league) expect_everyone_in_next_season(event);
  }
}

TEST_P(AnyEvent, IsDrawnAlikeWhateverTheOrderOfItsRecords) {
  Event event(GetParam().format(37), 37, {.sides = GetParam().sides});
  for (int entrant = 0; entrant < 37; ++entrant) event.entrants[entrant].division = entrant / 5;
  Random random(1);
  for (bool finished = false; !finished;) {
    const Draw in_order = must(draw_next(event.format, event.entrants, event.fixtures, 1));
    const std::string ranking = event.ranking();
    random.shuffle(std::span(event.fixtures));
    ASSERT_EQ(event.ranking(), ranking);
    ASSERT_EQ(event.draw().fixtures, in_order.fixtures);
    event.play([&](const Fixture& fixture) { return random_game(fixture, random); });
    finished = in_order.finished();
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, AnyEvent, ::testing::ValuesIn(every_shape()),
                         [](const auto& shape) { return shape.param.name; });

}  // namespace
}  // namespace banzuke::tournament
