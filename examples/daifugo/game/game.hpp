#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/cards.hpp"

namespace daifugo {

constexpr int seats = 4;
template <class T>
using BySeat = std::array<T, seats>;

constexpr std::array<int, seats> score_by_place{6, 4, 2, 0};

/// Why a move is not allowed.
enum class Refusal : std::uint8_t {
  not_your_turn,
  not_in_hand,
  not_a_play,
  wrong_shape,
  too_weak,
  must_lead,
  wrong_count,
};

/// What one seat can know. A bot is given nothing else.
struct Sight {
  Cards hand;
  /// All that the other three hold, which follows from what has been played.
  Cards unseen;
  std::optional<Play> pile;
  bool revolution = false;
  /// The size of the smallest other hand that is still in the game.
  int shortest_hand = 0;
  /// In the exchange, how many cards to give back.
  int owed = 0;
};

/// Deals round the table from `first`, so that two seats have 14 cards and two have 13.
BySeat<Cards> deal(std::span<const Card, deck_size> deck, int first);

/// One deal, from the exchange until three players are out.
class Game {
 public:
  struct Seat {
    Cards hand;
    /// Out of this trick.
    bool passed = false;
    /// From 0, once they are out.
    std::optional<int> place;
    /// In the exchange.
    int owed = 0;
    Cards gave;
    Cards received;
  };
  struct Laid {
    int seat = 0;
    Play play;
  };

  /// With the places of the game before, the lower two hand over their best cards at once.
  explicit Game(const BySeat<Cards>& hands, const std::optional<BySeat<int>>& last_places = {});

  /// Gives cards back in the exchange, plays them, or passes with none. A refusal changes nothing.
  std::optional<Refusal> move(int seat, Cards cards);

  [[nodiscard]] bool awaits(int seat) const;
  [[nodiscard]] bool exchanging() const;
  [[nodiscard]] bool over() const { return finished_ == seats; }
  [[nodiscard]] bool revolution() const { return revolution_; }
  [[nodiscard]] const Seat& seat(int number) const { return seats_[number]; }
  /// With whom the seat exchanges cards, in a game that has an exchange.
  [[nodiscard]] int partner_of(int number) const { return partners_[number]; }
  /// The plays of this trick; or of the last one, while `pile` is empty.
  [[nodiscard]] const std::vector<Laid>& trick() const { return trick_; }
  /// The play to beat.
  [[nodiscard]] const std::optional<Play>& pile() const { return pile_; }
  [[nodiscard]] Sight sight(int seat) const;

 private:
  void hand_over(int from, Cards cards);
  std::optional<Refusal> lay(int seat, Cards cards);
  void pass_turn_on();

  BySeat<Seat> seats_;
  BySeat<int> partners_{};
  std::vector<Laid> trick_;
  std::optional<Play> pile_;
  int turn_ = 0;
  int finished_ = 0;
  bool revolution_ = false;
};

}  // namespace daifugo
