#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "banzuke/base/random.hpp"
#include "banzuke/tournament/check.hpp"
#include "banzuke/tournament/correction.hpp"
#include "banzuke/tournament/draw.hpp"
#include "banzuke/tournament/plan.hpp"
#include "banzuke/tournament/standings.hpp"

namespace banzuke::tournament {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

/// Throws, and so fails the test, on an error.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text());
  return *std::move(result);
}

/// The error as one line, or nothing.
template <class T>
std::string refusal(const Result<T>& result) {
  return result ? "" : result.error().text();
}

/// Keeps an event's records as a service would. Entrants 0, 1, 2 are spelt a, b, c.
struct Event {
  using Player = std::function<Game(const Fixture&)>;

  Event(Format wanted, int size, const MatchRules& match = {});
  Event(Stage stage, int size, const MatchRules& match = {})
      : Event(Format{.stages = {std::move(stage)}}, size, match) {}

  /// Stores the next draw, and gives it.
  Draw draw();
  /// Gives every undecided fixture games, until it is decided.
  void play(const Player& player = better_seed_wins);
  /// Plays and draws until the event is finished.
  void finish(const Player& player = better_seed_wins);
  /// Adds a round of games such as "a>b c=d", which need not be one that would be drawn.
  void record(const std::string& games);
  /// Changes a status, and forfeits the entrant's undecided fixtures.
  void leave(int entrant, Status status = Status::withdrawn);
  /// Stores the change and deletes what rests on it. Gives that, as `spelt`.
  std::vector<std::string> correct(const Fixture& corrected);

  /// The last whose seats are spelt so.
  Fixture& at(const std::string& seats);
  [[nodiscard]] bool is_open(const Fixture& fixture) const;
  [[nodiscard]] std::vector<std::string> round(int number) const;
  [[nodiscard]] std::vector<Row> rows(int stage = 0, int group = 0) const;
  [[nodiscard]] Row row(int entrant) const;
  /// As in "a b c=d".
  [[nodiscard]] std::string ranking() const;

  static Game better_seed_wins(const Fixture& fixture);

  Format format;
  std::vector<Entrant> entrants;
  std::vector<Fixture> fixtures;
  std::uint64_t seed = 1;
};

/// Its entrants' letters, in seat order.
std::string spelt(const Fixture& fixture);

/// Any places, ties included, with scores to match.
Game random_game(const Fixture& fixture, Random& random);

/// With the places of its last game reversed.
Fixture overturned(Fixture fixture);

}  // namespace banzuke::tournament
