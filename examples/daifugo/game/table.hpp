#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/bots.hpp"
#include "game/game.hpp"
#include "game/record.hpp"

namespace daifugo {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

constexpr int games_in_set = 4;

struct Pace {
  /// For a player who is at the table to move.
  Duration turn = std::chrono::seconds(30);
  /// For one who is not, or who let their last turn run out.
  Duration absent = std::chrono::seconds(10);
  /// Before a bot's move.
  Duration bot{900};
  /// Between games.
  Duration interval = std::chrono::seconds(5);
};

struct GameEnded {
  /// From 1.
  int game = 0;
  BySeat<int> scores{};
  friend bool operator==(const GameEnded&, const GameEnded&) = default;
};

struct PresenceChanged {
  int seat = 0;
  bool connected = false;
  friend bool operator==(const PresenceChanged&, const PresenceChanged&) = default;
};

/// For a match that the ladder has ended.
struct Recorded {
  std::string replay;
  friend bool operator==(const Recorded&, const Recorded&) = default;
};

/// What the ladder must be told, in order.
using Report = std::variant<GameEnded, PresenceChanged, Recorded>;

/// A set of four games. It has no clock: each call is given the time, and `advance` is to be
/// called at `deadline`.
class Table {
 public:
  enum class Phase : std::uint8_t { seating, playing, interval, over };

  struct Seat {
    std::string player;
    std::string name;
    Bot bot = nullptr;
    bool connected = false;
    /// A leaver, whom the stand-in plays for good.
    bool left = false;
    /// The stand-in made their last move.
    bool stood_in = false;
    /// Rises each time that they are asked to move, so that a late move is not taken for the next.
    int turn = 0;
    std::optional<Time> asked_at;
    Time dropped_at;
    bool reported_absent = false;
  };

  using Dealer = std::function<BySeat<Cards>()>;

  /// `scores` has the games already played, for a set that is taken up again.
  Table(const BySeat<std::string>& players, std::vector<BySeat<int>> scores, Pace pace,
        Dealer dealer, Time now);

  void set_name(int seat, const std::string& name) { seats_[seat].name = name; }
  void set_connected(int seat, bool connected, Time now);
  /// The ladder has made this player a leaver.
  void take_over(int seat, Time now);
  /// The ladder has ended the match, as it does when a player concedes.
  void end();
  std::optional<Refusal> move(int seat, int turn, Cards cards, Time now);
  /// Does all that is due. Says whether there was anything.
  bool advance(Time now);
  std::vector<Report> take_reports();

  [[nodiscard]] std::optional<Time> deadline() const;
  /// When the seat's move will be made for it, if one is awaited.
  [[nodiscard]] std::optional<Time> deadline_of(int seat) const;
  [[nodiscard]] std::optional<int> seat_of(std::string_view player) const;
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] const Seat& seat(int number) const { return seats_[number]; }
  /// None before the first deal.
  [[nodiscard]] const std::optional<Game>& game() const { return game_; }
  [[nodiscard]] const std::vector<BySeat<int>>& scores() const { return scores_; }
  /// The games that were dealt at this table, so not those before a set was taken up again.
  [[nodiscard]] const std::vector<GameRecord>& record() const { return record_; }
  /// Each seat's place in the last game that ended, from 0.
  [[nodiscard]] std::optional<BySeat<int>> last_places() const;

 private:
  void begin_game();
  /// Moves in the game, and records it.
  std::optional<Refusal> make_move(int seat, Cards cards, bool stood_in);
  void after_move(int seat, Time now);
  /// Starts what the last change calls for: the first game, a seat's time, a report of absence.
  void follow_up(Time now);
  [[nodiscard]] Duration bot_pause() const;

  BySeat<Seat> seats_;
  std::vector<BySeat<int>> scores_;
  Pace pace_;
  Dealer dealer_;
  Phase phase_ = Phase::seating;
  Time next_deal_;
  std::optional<Game> game_;
  std::vector<GameRecord> record_;
  std::vector<Report> reports_;
};

}  // namespace daifugo
