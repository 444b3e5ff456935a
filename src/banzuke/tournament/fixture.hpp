#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/tournament/format.hpp"

// Who plays, and what has been played, as values to store. An entrant is an index into a list in
// seed order, and stands for one side of a match. Fixtures may be passed in any order. Rounds and
// places count from 1; stages, groups, divisions, slots, seats and seeds from 0.
namespace banzuke::tournament {

enum class Status : std::uint8_t { active, withdrawn, disqualified };

/// A late entrant is appended, and needs no mark: the fixtures show which rounds they missed. Once
/// a round is drawn, no entrant may be removed or moved.
struct Entrant {
  /// Bears on rounds not yet drawn. In an undecided fixture, set the seat's `forfeit` as well.
  Status status = Status::active;
  /// In a league. 0 is the highest.
  int division = 0;

  friend bool operator==(const Entrant&, const Entrant&) = default;
};

/// `none` outside knockouts. The last match of a single elimination is its `final`.
enum class Part : std::uint8_t { none, winners, losers, final, reset, third };

enum class Forfeit : std::uint8_t { none, no_show, withdrawal, disqualification };

struct Seat {
  int entrant = 0;
  /// In this stage. It keeps a bracket or a schedule as it was drawn, whoever leaves later.
  int seed = 0;
  /// Loses the fixture, whatever the games say. Where both are absent, both seats have one.
  Forfeit forfeit = Forfeit::none;

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// One ordinary match. Both lists follow the fixture's seats, whoever sat first in this game.
struct Game {
  /// Lower is better, and equal is a tie. At tables, the entry of a forfeited seat is ignored.
  std::vector<int> places;
  /// May be empty.
  std::vector<double> scores;

  friend bool operator==(const Game&, const Game&) = default;
};

/// Its first five members identify it.
struct Fixture {
  int stage = 0;
  /// Over the whole event.
  int round = 1;
  int group = 0;
  Part part = Part::none;
  /// The board or table; in a bracket, the position from the top.
  int slot = 0;
  /// A bye has one.
  std::vector<Seat> seats;
  std::vector<Game> games;

  friend bool operator==(const Fixture&, const Fixture&) = default;
};

struct Progress {
  bool decided = false;
  /// Once decided, for each seat: 1, 2, 2, 4. A seat that forfeits is last, and never first.
  std::vector<int> places;
  /// The seat that is first alone, if there is one.
  std::optional<int> winner;
  /// Games won by each seat. Empty at tables, and for a bye.
  std::vector<int> wins;
  /// Until decided: the seats that play the next game, in the order in which they sit for it.
  std::vector<int> next_seats;
};

Progress progress_of(const Stage& stage, const Fixture& fixture);

/// Refuses games that do not fit the seats, or that follow the deciding one. Fields are like
/// `games[1].places`. The other functions take only fixtures that pass.
Result<void> check_fixture(const Stage& stage, const Fixture& fixture);

/// The fixture with one more game. One that is decided already gives `wrong_state`.
Result<Fixture> with_game(const Stage& stage, Fixture fixture, Game game);

/// What a status does to a seat.
Forfeit forfeit_of(Status status);

}  // namespace banzuke::tournament
