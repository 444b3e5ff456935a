#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "banzuke/base/time.hpp"

namespace cctz {
class time_zone;  // NOLINT(readability-identifier-naming): cctz names it
}

namespace banzuke::formats {

/// A reading of a wall clock.
struct LocalTime {
  int year = 1970;
  int month = 1;
  int day = 1;
  int hour = 0;
  int minute = 0;
  int second = 0;
  int millisecond = 0;

  /// Whether there is such a day and time, in the years 1 to 9999.
  [[nodiscard]] bool exists() const;
};

/// Dates in one time zone, whatever the machine's own. Cheap to copy, and thread-safe.
class Calendar {
 public:
  /// For an IANA name such as `Asia/Tokyo`; nothing if there is no such zone.
  static std::optional<Calendar> in_zone(std::string_view name);

  [[nodiscard]] Period month_of(Instant instant) const;
  [[nodiscard]] Instant start_of_day(Instant instant) const;
  /// A time that a clock change skips or repeats is read by the offset before the change.
  [[nodiscard]] Instant instant_of(const LocalTime& time) const;
  /// Reads RFC 3339, or a local `2027-04-01` with an optional `05:00` or `05:00:00`.
  [[nodiscard]] std::optional<Instant> parse(std::string_view text) const;

 private:
  explicit Calendar(std::shared_ptr<const cctz::time_zone> zone) : zone_(std::move(zone)) {}

  std::shared_ptr<const cctz::time_zone> zone_;
};

/// Reads RFC 3339, such as `2026-03-01T18:30:00+09:00`, to the millisecond.
std::optional<Instant> parse_instant(std::string_view text);
/// RFC 3339 in UTC, with milliseconds if there are any.
std::string format_instant(Instant instant);

/// Reads `all` or `YYYY-MM`.
std::optional<Period> parse_period(std::string_view text);
std::string format_period(Period period);

}  // namespace banzuke::formats
