#include "banzuke/formats/history/date_spelling.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

namespace chrono = std::chrono;

constexpr auto month_names =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                     "august", "september", "october", "november", "december"});
constexpr auto day_names = std::to_array<std::string_view>(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});

struct Digits {
  int value = 0;
  std::size_t count = 0;
};

/// Takes folded text from the front.
struct Cursor {
  std::string_view rest;

  bool take(std::string_view text) {
    if (!rest.starts_with(text)) return false;
    rest.remove_prefix(text.size());
    return true;
  }
  bool take_any(std::initializer_list<std::string_view> texts) {
    return std::ranges::any_of(texts, [&](std::string_view text) { return take(text); });
  }
  void skip(std::string_view letters) {
    rest.remove_prefix(std::min(rest.find_first_not_of(letters), rest.size()));
  }
  Digits take_digits(std::size_t most) {
    Digits digits;
    for (; digits.count < most && !rest.empty() && is_digit(rest[0]); ++digits.count) {
      digits.value = digits.value * 10 + (rest[0] - '0');
      rest.remove_prefix(1);
    }
    return digits;
  }
  /// The number, from 1, of the name that comes next, whole or cut to three letters or more; or 0.
  template <std::size_t Size>
  int take_name(const std::array<std::string_view, Size>& names) {
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_ascii_letter));
    if (word.size() < 3) return 0;
    const auto found =
        std::ranges::find_if(names, [&](auto name) { return name.starts_with(word); });
    if (found == names.end()) return 0;
    rest.remove_prefix(word.size());
    return static_cast<int>(found - names.begin()) + 1;
  }
};

SpeltDate in_every_order(const LocalTime& time, std::optional<chrono::minutes> offset) {
  if (!time.exists()) return {};
  return {{time, time, time}, offset};
}

LocalTime clock_reading(Instant instant) {
  const auto midnight = chrono::floor<chrono::days>(instant);
  const chrono::year_month_day date{midnight};
  const chrono::hh_mm_ss time{instant - midnight};
  return {static_cast<int>(date.year()),
          static_cast<int>(static_cast<unsigned>(date.month())),
          static_cast<int>(static_cast<unsigned>(date.day())),
          static_cast<int>(time.hours().count()),
          static_cast<int>(time.minutes().count()),
          static_cast<int>(time.seconds().count()),
          static_cast<int>(time.subseconds().count())};
}

/// A date that is one number, told apart by its digits: a spreadsheet's count of days, `20260301`,
/// or Unix time in seconds or milliseconds.
std::optional<SpeltDate> from_number(std::string text, DayZero day_zero) {
  const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
  if (digits < 5 || text.find_first_not_of("0123456789.,") != std::string::npos)
    return std::nullopt;
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end) return std::nullopt;
  if (digits == 5) return in_every_order(clock_reading(from_day_number(number, day_zero)), {});
  if (digits == 8 && text.size() == 8) {
    const int date = static_cast<int>(number);
    return in_every_order({date / 10000, date / 100 % 100, date % 100}, {});
  }
  if (digits != 10 && digits != 13) return std::nullopt;
  const Duration since_epoch{std::llround(digits == 10 ? number * 1000 : number)};
  return in_every_order(clock_reading(Instant{since_epoch}), chrono::minutes{0});
}

/// Takes a time of day such as `18:30`, `18:30:05.250` or `6:30 pm`.
bool take_clock(Cursor& cursor, LocalTime& time) {
  const Digits hour = cursor.take_digits(2);
  if (hour.count == 0 || !cursor.take_any({":", "時"})) return false;
  const Digits minute = cursor.take_digits(2);
  if (minute.count != 2) return false;
  time.hour = hour.value;
  time.minute = minute.value;
  if (cursor.take_any({":", "分"})) {
    time.second = cursor.take_digits(2).value;
    if (cursor.take_any({".", ","})) {
      for (const int weight : {100, 10, 1})
        time.millisecond += weight * cursor.take_digits(1).value;
      cursor.skip("0123456789");
    }
    cursor.take("秒");
  }
  cursor.skip(" ");
  const bool afternoon = cursor.take_any({"pm", "p.m."});
  if (afternoon || cursor.take_any({"am", "a.m."})) {
    if (time.hour < 1 || time.hour > 12) return false;
    time.hour = time.hour % 12 + (afternoon ? 12 : 0);
  }
  return true;
}

/// Takes `z`, `utc`, `+09`, `+0900` or `gmt+09:00`, if one is there.
bool take_offset(Cursor& cursor, std::optional<chrono::minutes>& offset) {
  cursor.skip(" ");
  if (cursor.take_any({"z", "utc", "gmt"})) offset = chrono::minutes{0};
  const bool west = cursor.take("-");
  if (!west && !cursor.take("+")) return true;
  const Digits hours = cursor.take_digits(2);
  cursor.take(":");
  const Digits minutes = cursor.take_digits(2);
  offset = chrono::minutes{(hours.value * 60 + minutes.value) * (west ? -1 : 1)};
  return hours.count > 0 && hours.value < 24 && minutes.value < 60;
}

/// The three parts of a date, as they were written.
struct Parts {
  std::array<Digits, 3> numbers;
  /// The one order that the spelling allows, if it says.
  std::optional<DateOrder> order;
};

std::optional<Parts> take_parts(Cursor& cursor) {
  if (cursor.take_name(day_names) > 0) cursor.skip(" ,.");
  Parts parts;
  for (std::size_t index = 0; index < parts.numbers.size(); ++index) {
    if (index > 0) cursor.skip(" ,./-");
    Digits& part = parts.numbers[index];
    part = cursor.take_digits(4);
    if (part.count == 0) {
      part = {cursor.take_name(month_names), 2};
      if (part.value == 0 || index == 2) return std::nullopt;
      if (!parts.order) parts.order = index == 0 ? DateOrder::mdy : DateOrder::dmy;
    } else if (index == 0 && (cursor.take("年") || part.count == 4)) {
      parts.order = DateOrder::ymd;
    } else {
      cursor.take_any({"st", "nd", "rd", "th", "月", "日"});
    }
  }
  // Japanese sheets put the day of the week after the date, in brackets.
  cursor.skip(" ");
  if (cursor.rest.starts_with('(')) cursor.rest.remove_prefix(cursor.rest.find(')') + 1);
  return parts;
}

std::optional<LocalTime> on_date(LocalTime time, const Parts& parts, DateOrder order) {
  const auto& [first, second, third] = parts.numbers;
  const Digits year = order == DateOrder::ymd ? first : third;
  const Digits month = order == DateOrder::mdy ? first : second;
  const Digits day = order == DateOrder::dmy ? first : order == DateOrder::mdy ? second : third;
  if ((year.count != 2 && year.count != 4) || month.count > 2 || day.count > 2) return std::nullopt;
  time.year = year.value + (year.count == 4 ? 0 : year.value < 69 ? 2000 : 1900);
  time.month = month.value;
  time.day = day.value;
  return time.exists() ? std::optional(time) : std::nullopt;
}

}  // namespace

Instant from_day_number(double days, DayZero day_zero) {
  const chrono::sys_days zero =
      day_zero == DayZero::in_1904 ? chrono::year{1904} / 1 / 1 : chrono::year{1899} / 12 / 30;
  return zero + chrono::seconds{std::llround(days * 86400)};
}

SpeltDate spell_out_date(std::string_view cell, DayZero day_zero) {
  const std::string text = folded(cell);
  if (const auto counted = from_number(text, day_zero)) return *counted;

  Cursor cursor{text};
  const std::optional<Parts> parts = take_parts(cursor);
  if (!parts) return {};
  LocalTime time;
  SpeltDate date;
  cursor.skip(" ,.t");
  if (!cursor.rest.empty() &&
      !(take_clock(cursor, time) && take_offset(cursor, date.offset) && cursor.rest.empty())) {
    return {};
  }
  if (parts->order) {
    date.readings.fill(on_date(time, *parts, *parts->order));
    return date;
  }
  for (const DateOrder order : date_orders) {
    date.readings[static_cast<std::size_t>(order)] = on_date(time, *parts, order);
  }
  return date;
}

}  // namespace banzuke::formats::history
