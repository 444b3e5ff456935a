#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "banzuke/match/placing.hpp"
#include "banzuke/rating/prediction.hpp"

namespace banzuke::analysis {

/// A history that has been checked and placed once, to be rated many times.
class PlacedHistory {
 public:
  /// Places a result by the ladder's rules for matches. A refused one changes nothing.
  Result<void> add(const Rules& rules, const Report& report);

  [[nodiscard]] std::size_t size() const { return placings_.size(); }
  [[nodiscard]] const Placing& placing(std::size_t match) const { return placings_[match]; }
  /// Each seat's player, as an index into `players`.
  [[nodiscard]] std::span<const std::uint32_t> seats(std::size_t match) const {
    return {seats_.data() + first_seats_[match], placings_[match].seats.size()};
  }
  [[nodiscard]] const std::vector<std::string>& players() const { return players_; }

  /// How many matches are in this share of the history, rounded down.
  [[nodiscard]] std::size_t share(double fraction) const;

 private:
  std::vector<Placing> placings_;
  std::vector<std::size_t> first_seats_;
  std::vector<std::uint32_t> seats_;
  std::vector<std::string> players_;
  boost::unordered_flat_map<std::string, std::uint32_t> indexes_;
};

/// The matches from `begin` up to `end`.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
};

using Forecaster = std::function<void(std::size_t match, const rating::Field& forecast)>;

/// Rates the history from its first match as a server would, and shows `see` the forecast for each
/// match of the stretch before rating it.
void replay(const Rules& rules, const PlacedHistory& history, Stretch stretch,
            const Forecaster& see);

}  // namespace banzuke::analysis
