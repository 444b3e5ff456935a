#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string_view>

#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/history/options.hpp"

namespace banzuke::formats::history {

/// Where a spreadsheet's count of days begins.
enum class DayZero : std::uint8_t { in_1900, in_1904 };

/// What a cell may mean.
struct SpeltDate {
  /// For each order, the time that it gives, if there is such a time.
  std::array<std::optional<LocalTime>, date_orders.size()> readings;
  /// From UTC, if the cell says.
  std::optional<std::chrono::minutes> offset;

  [[nodiscard]] const std::optional<LocalTime>& in(DateOrder order) const {
    return readings[static_cast<std::size_t>(order)];
  }
};

/// A spelling that settles the order itself, such as `2026-03-01` or `1 Mar 2026`, reads the same
/// in every order. What is no date has no readings.
SpeltDate spell_out_date(std::string_view cell, DayZero day_zero);

/// A spreadsheet's count of days as a date and time, to the second, as if in UTC.
Instant from_day_number(double days, DayZero day_zero);

}  // namespace banzuke::formats::history
