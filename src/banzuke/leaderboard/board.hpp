#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "banzuke/ladder/standing.hpp"
#include "banzuke/leaderboard/roster.hpp"

namespace banzuke {

/// `rating` or `average_place`.
std::string_view name_of(Sort sort);
std::optional<Sort> sort_named(std::string_view name);

/// Whom a board lists.
struct Listing {
  int min_matches = 0;
  bool counts_opponents = false;
  bool hides_inactive = false;

  friend bool operator==(Listing, Listing) = default;
};

Listing listing_of(const Rules& rules);

struct Ranked {
  const Player* player = nullptr;
  Standing standing;
  /// Equal values share a rank. Unset for a player who is not listed.
  std::optional<int> rank;
};

/// A point in a board's order. It stays meaningful while the board changes, so paging neither
/// repeats nor skips a player who has not moved.
struct BoardCursor {
  /// The rating or the average place.
  double value = 0;
  int matches = 0;
  std::string player;
};

struct BoardPage {
  std::vector<Ranked> entries;
  /// How many players are listed.
  int total = 0;
  /// Unset on the last page.
  std::optional<BoardCursor> next;
};

/// The standings of one ladder in one period, in both orders. Equal values are listed by more
/// matches, then by id. Every change and look-up takes logarithmic time. Players must outlive the
/// board. Not thread-safe.
class Board {
 public:
  /// Other players are held, but not listed.
  explicit Board(Listing listing);
  ~Board();
  Board(Board&&) noexcept;
  Board& operator=(Board&&) noexcept;

  /// Adds the player, or moves them.
  void put(const Player& player, const Standing& standing);
  /// Does nothing if the player is not held.
  void remove(const Player& player);
  /// The same as `put` for many players. It sorts the board afresh, which is the fast way to fill
  /// one.
  void put_all(std::span<const std::pair<const Player*, Standing>> standings);
  /// Sorts the board afresh if this is a change.
  void set_listing(Listing listing);
  /// Keeps a player off the list for as long as they are held. Does nothing if they are not.
  void set_hidden(const Player& player, bool hidden);

  /// Valid until the board changes. Null if the player is not held.
  [[nodiscard]] const Standing* find(const Player& player) const;
  [[nodiscard]] std::optional<int> rank(Sort sort, const Player& player) const;
  /// How many players are held, listed or not.
  [[nodiscard]] std::size_t size() const;

  /// Up to `limit` listed players, from the top or from after a cursor.
  [[nodiscard]] BoardPage page(Sort sort, const std::optional<BoardCursor>& after, int limit) const;
  /// Up to `limit` listed players with this one in the middle, or as near it as the board's ends
  /// allow. Nothing if the player is not listed.
  [[nodiscard]] std::optional<BoardPage> around(Sort sort, const Player& player, int limit) const;
  /// Visits everyone best first, with those who are not listed last.
  void for_each(Sort sort, const std::function<void(const Ranked&)>& visit) const;
  /// Visits up to `count` of those held, from a position under `size`, in no particular order.
  void scan(std::size_t first, std::size_t count,
            const std::function<void(const Player&, const Standing&)>& visit) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace banzuke
