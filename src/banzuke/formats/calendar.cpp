#include "banzuke/formats/calendar.hpp"

#include <algorithm>

#include <cctz/time_zone.h>
#include <fmt/core.h>

namespace banzuke::formats {
namespace {

namespace chrono = std::chrono;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Whether `text` is `shape`, in which `0` stands for any digit and `?` for anything.
bool has_shape(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text, shape, [](char letter, char wanted) {
    return wanted == '0' ? is_digit(letter) : wanted == '?' || letter == wanted;
  });
}

int number_at(std::string_view text, std::size_t from, std::size_t digits) {
  int number = 0;
  for (const char digit : text.substr(from, digits)) number = number * 10 + (digit - '0');
  return number;
}

LocalTime time_in(std::string_view text) {
  return {number_at(text, 0, 4),  number_at(text, 5, 2),  number_at(text, 8, 2),
          number_at(text, 11, 2), number_at(text, 14, 2), number_at(text, 17, 2)};
}

chrono::year_month_day date_of(const LocalTime& time) {
  return chrono::year{time.year} / time.month / time.day;
}

std::optional<chrono::minutes> parse_offset(std::string_view text) {
  if (text == "Z" || text == "z") return chrono::minutes{0};
  if (!has_shape(text, "+00:00") && !has_shape(text, "-00:00")) return std::nullopt;
  const int hours = number_at(text, 1, 2);
  const int minutes = number_at(text, 4, 2);
  if (hours > 23 || minutes > 59) return std::nullopt;
  return chrono::minutes{(hours * 60 + minutes) * (text[0] == '-' ? -1 : 1)};
}

}  // namespace

bool LocalTime::exists() const {
  const auto within = [](int value, int min, int max) { return min <= value && value <= max; };
  return within(year, 1, 9999) && within(month, 1, 12) && within(day, 1, 31) &&
         date_of(*this).ok() && within(hour, 0, 23) && within(minute, 0, 59) &&
         within(second, 0, 60) && within(millisecond, 0, 999);
}

std::optional<Calendar> Calendar::in_zone(std::string_view name) {
  // cctz also takes paths, and "localtime" for the machine's own zone. IANA names are capitalised.
  const auto allowed = [](char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '/' || letter == '_' || letter == '-' ||
           letter == '+';
  };
  if (name.empty() || name[0] < 'A' || name[0] > 'Z' || !std::ranges::all_of(name, allowed)) {
    return std::nullopt;
  }
  auto zone = std::make_shared<cctz::time_zone>();
  if (!cctz::load_time_zone(std::string(name), zone.get())) return std::nullopt;
  return Calendar(std::move(zone));
}

Period Calendar::month_of(Instant instant) const {
  const cctz::civil_second local = cctz::convert(chrono::floor<chrono::seconds>(instant), *zone_);
  return Period::month(static_cast<int>(local.year()), local.month());
}

Instant Calendar::start_of_day(Instant instant) const {
  const cctz::civil_day day(cctz::convert(chrono::floor<chrono::seconds>(instant), *zone_));
  return cctz::convert(day, *zone_);
}

Instant Calendar::instant_of(const LocalTime& time) const {
  const cctz::civil_second local(time.year, time.month, time.day, time.hour, time.minute,
                                 time.second);
  return zone_->lookup(local).pre + Duration{time.millisecond};
}

std::optional<Instant> Calendar::parse(std::string_view text) const {
  if (const auto instant = parse_instant(text)) return instant;
  std::string full(text);
  if (has_shape(full, "0000-00-00")) full += " 00:00";
  if (has_shape(full, "0000-00-00?00:00")) full += ":00";
  if (!has_shape(full, "0000-00-00?00:00:00") || !parse_instant(full + 'Z')) return std::nullopt;
  return instant_of(time_in(full));
}

// cctz::parse is too lenient for an API: it takes short fields, stray spaces and any year.
std::optional<Instant> parse_instant(std::string_view text) {
  constexpr std::string_view shape = "0000-00-00?00:00:00";
  if (!has_shape(text.substr(0, shape.size()), shape)) return std::nullopt;
  if (text[10] != 'T' && text[10] != 't' && text[10] != ' ') return std::nullopt;
  LocalTime time = time_in(text);
  text.remove_prefix(shape.size());
  if (has_shape(text.substr(0, 2), ".0")) {
    text.remove_prefix(1);
    for (int weight = 100; !text.empty() && is_digit(text[0]); weight /= 10) {
      time.millisecond += (text[0] - '0') * weight;
      text.remove_prefix(1);
    }
  }
  const auto offset = parse_offset(text);
  if (!offset || !time.exists()) return std::nullopt;
  const Instant instant = chrono::sys_days{date_of(time)} + chrono::hours{time.hour} +
                          chrono::minutes{time.minute} + chrono::seconds{time.second} +
                          Duration{time.millisecond} - *offset;
  const chrono::year year = chrono::year_month_day{chrono::floor<chrono::days>(instant)}.year();
  if (year < chrono::year{1} || year > chrono::year{9999}) return std::nullopt;
  return instant;
}

std::string format_instant(Instant instant) {
  const auto midnight = chrono::floor<chrono::days>(instant);
  const chrono::year_month_day date{midnight};
  const chrono::hh_mm_ss time{instant - midnight};
  std::string text =
      fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                  time.hours().count(), time.minutes().count(), time.seconds().count());
  if (time.subseconds().count() != 0) text += fmt::format(".{:03}", time.subseconds().count());
  return text + 'Z';
}

std::optional<Period> parse_period(std::string_view text) {
  if (text == "all") return Period::all();
  if (!has_shape(text, "0000-00")) return std::nullopt;
  const LocalTime first{number_at(text, 0, 4), number_at(text, 5, 2)};
  if (!first.exists()) return std::nullopt;
  return Period::month(first.year, first.month);
}

std::string format_period(Period period) {
  if (period.is_all()) return "all";
  if (period.is_season()) return fmt::format("season {}", period.season_number() + 1);
  return fmt::format("{:04}-{:02}", period.code / 100, period.code % 100);
}

}  // namespace banzuke::formats
