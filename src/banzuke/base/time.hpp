#pragma once

#include <chrono>
#include <compare>

namespace banzuke {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;

/// The stretch of time that a standing or a board covers: all of it, a calendar month, or a
/// season that has ended.
struct Period {
  /// 0 for all time, else year × 100 + month, as in 202612. Seasons go from -1 down.
  int code = 0;

  static constexpr Period all() { return {}; }
  static constexpr Period month(int year, int month) { return {year * 100 + month}; }
  /// Seasons are numbered from 0.
  static constexpr Period season(int number) { return {-1 - number}; }
  [[nodiscard]] constexpr bool is_season() const { return code < 0; }
  [[nodiscard]] constexpr int season_number() const { return -1 - code; }
  [[nodiscard]] constexpr bool is_all() const { return code == 0; }
  friend constexpr auto operator<=>(Period, Period) = default;
};

}  // namespace banzuke
