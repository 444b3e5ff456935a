#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/ladder/rules.hpp"
#include "banzuke/match/report.hpp"

// Finds players whose matches together deserve an operator's look. It decides nothing.
namespace banzuke::review {

/// Any number that stands for one player.
using PlayerNumber = std::int64_t;

struct SeenSeat {
  PlayerNumber player = 0;
  /// The same for teammates.
  int side = 0;
  /// 0 in a match that ended with no result.
  int place = 0;
  Exit exit = Exit::none;
  bool bot = false;
  bool rated = true;
  /// They had never played a rated match before.
  bool debut = false;
  /// As they entered the match.
  int rating = 0;
  rating::Skill skill;
  int change = 0;
};

struct SeenMatch {
  Instant at;
  std::optional<Duration> duration;
  bool from_room = false;
  bool disputed = false;
  std::vector<SeenSeat> seats;
};

/// Stored by number: add new ones at the end.
enum class Sign : std::uint8_t {
  meetings,
  one_way,
  concedes,
  short_matches,
  rooms,
  disputes,
  new_accounts
};

/// As in the API, such as `one-way`.
std::string_view name_of(Sign sign);

struct Evidence {
  Sign sign = Sign::meetings;
  /// Positions among the suspicion's players: who lost, and who gained.
  int giver = 0;
  int taker = 0;
  /// It happened `count` times in `of` matches, where honest play would give about `expected`.
  int count = 0;
  int of = 0;
  double expected = 0;
  /// What the taker gained by it.
  std::int64_t points = 0;
};

struct Suspicion {
  /// Two or more, in rising order. Nobody is in two suspicions.
  std::vector<PlayerNumber> players;
  /// How unlikely honest play makes it: minus the base-10 logarithm of a chance.
  double strength = 0;
  /// Those in which at least two of them met.
  int matches = 0;
  std::vector<Evidence> evidence;
};

/// The most players in a suspicion.
inline constexpr int largest_group = 32;

/// Takes a stretch of a ladder's history, match by match in its order.
class Scan {
 public:
  /// The rules must outlive it. Whenever it holds `most_seats`, it reviews them, keeps what it
  /// found, and forgets the older half.
  explicit Scan(const Rules& rules, std::size_t most_seats = std::size_t{1} << 23);
  ~Scan();
  Scan(Scan&&) noexcept;

  void add(const SeenMatch& match);
  /// The strongest first.
  [[nodiscard]] std::vector<Suspicion> suspicions() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// One plain English sentence.
std::string describe(const Evidence& evidence, std::string_view giver, std::string_view taker);

}  // namespace banzuke::review
