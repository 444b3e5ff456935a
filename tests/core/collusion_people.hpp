#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "banzuke/analysis/chance.hpp"

// Invented players, and the arrangements that some of them make. Skills are in log odds of winning
// a duel. The collusion tests and benchmark share them.
namespace banzuke::testing::collusion {

using analysis::Chance;

/// Ratings settle for a while, and the scan sees what follows.
inline constexpr int days_unseen = 30;
inline constexpr int days_in_all = 120;

struct Member {
  double skill = 0;
  /// An angle: each style beats some and loses to others.
  double style = 0;
  double sessions_a_day = 0;
  double usual_hour = 0;
  /// The chances that they give up a lost match, and that a match of theirs is disputed.
  double concedes = 0;
  double quarrels = 0;
  /// Multiplies the length of their matches.
  double pace = 1;
  int joins = 0;
  int retires = days_in_all;
};

inline Member invent_member(Chance& chance, double skill_spread) {
  Member member{.skill = skill_spread * chance.normal(),
                .style = 2 * std::numbers::pi * chance.share(),
                .sessions_a_day = std::min(0.33 * std::exp(chance.normal()), 4.0),
                .usual_hour = chance.happens(0.7) ? 20 + 2 * chance.normal() : 24 * chance.share(),
                .concedes = chance.happens(0.1) ? 0.2 + 0.5 * chance.share() : 0.1 * chance.share(),
                .quarrels = chance.happens(0.03) ? 0.08 : 0.002,
                .pace = std::exp(0.2 * chance.normal())};
  if (chance.happens(0.3)) {
    member.joins = chance.between(1, days_in_all - 1);
    member.skill -= 0.4 * skill_spread;
    if (chance.happens(0.4)) member.retires = member.joins + chance.between(1, 7);
  }
  return member;
}

enum class Throw : std::uint8_t { none, concede, short_match, plain_loss };

enum class Bond : std::uint8_t {
  /// One throws 20 matches to the other.
  pair,
  /// Each of three throws 20 to the next.
  ring,
  /// Five new accounts throw four each to one player, and play no others.
  feeders,
  // The rest are honest.
  /// Two who play 20 to 120 matches against each other.
  friends,
  /// Four or six who play 40 to 160 among themselves.
  club,
  /// A member who plays 4 to 12 with each of three beginners whom they brought in.
  mentor,
};

struct Style {
  const char* name = "";
  Bond bond = Bond::pair;
  /// In a room anyone can meet anyone. Through the queue, their ratings start out close.
  bool in_room = false;
  Throw way = Throw::none;
  /// Honest matches, shuffled among the thrown ones.
  int mixed_in = 0;
  /// How many of them there are for each 1,000 members.
  int frequency = 2;

  [[nodiscard]] bool honest() const { return way == Throw::none; }
};

inline constexpr std::array<Style, 18> styles{{
    {"queue, concede", Bond::pair, false, Throw::concede},
    {"queue, concede, mixed", Bond::pair, false, Throw::concede, 10},
    {"queue, short", Bond::pair, false, Throw::short_match},
    {"queue, short, mixed", Bond::pair, false, Throw::short_match, 10},
    {"queue, plain loss", Bond::pair, false, Throw::plain_loss},
    {"queue, plain loss, mixed", Bond::pair, false, Throw::plain_loss, 10},
    {"room, concede", Bond::pair, true, Throw::concede},
    {"room, concede, mixed", Bond::pair, true, Throw::concede, 10},
    {"room, short", Bond::pair, true, Throw::short_match},
    {"room, short, mixed", Bond::pair, true, Throw::short_match, 10},
    {"room, plain loss", Bond::pair, true, Throw::plain_loss},
    {"room, plain loss, mixed", Bond::pair, true, Throw::plain_loss, 10},
    {"ring of three, short", Bond::ring, true, Throw::short_match, 0, 1},
    {"five feeders, plain loss", Bond::feeders, true, Throw::plain_loss, 0, 1},
    {"friends in rooms", Bond::friends, true, Throw::none, 0, 30},
    {"friends in the queue", Bond::friends, false, Throw::none, 0, 10},
    {"clubs in rooms", Bond::club, true, Throw::none, 0, 6},
    {"mentors with beginners", Bond::mentor, true, Throw::none, 0, 2},
}};

/// People who arrange matches with each other.
struct Circle {
  const Style* style = nullptr;
  std::vector<int> members;
};

/// A match that they arranged. The first two are on different sides, and the first does any
/// throwing. Others who are playing at that hour fill the seats that are left.
struct Appointment {
  std::vector<int> members;
  bool in_room = false;
  Throw way = Throw::none;
};

}  // namespace banzuke::testing::collusion
