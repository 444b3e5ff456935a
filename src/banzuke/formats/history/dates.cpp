#include "banzuke/formats/history/dates.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "banzuke/base/text.hpp"

namespace banzuke::formats::history {
namespace {

namespace chrono = std::chrono;

bool same_day(const LocalTime& a, const LocalTime& b) {
  return a.year == b.year && a.month == b.month && a.day == b.day;
}

/// The first order that gives a date at all.
const std::optional<LocalTime>& any_reading(const SpeltDate& date) {
  const auto* found = std::ranges::find_if(date.readings, &std::optional<LocalTime>::has_value);
  return found == date.readings.end() ? date.readings[0] : *found;
}

/// Whether the date is the same in every order that could have been meant.
bool needs_no_order(const SpeltDate& date) {
  const auto& [day_first, month_first, year_first] = date.readings;
  return day_first && month_first && same_day(*day_first, *month_first) &&
         (!year_first || same_day(*day_first, *year_first));
}

/// Whether dates, shown one by one, only ever rise or only ever fall.
class Trend {
 public:
  void see(const LocalTime& time) {
    const int day = (time.year * 100 + time.month) * 100 + time.day;
    rose_ |= last_day_ != 0 && day > last_day_;
    fell_ |= day < last_day_;
    last_day_ = day;
  }
  [[nodiscard]] bool is_steady() const { return !rose_ || !fell_; }

 private:
  int last_day_ = 0;
  bool rose_ = false;
  bool fell_ = false;
};

Instant at_offset(const LocalTime& time, chrono::minutes offset) {
  return chrono::sys_days{chrono::year{time.year} / time.month / time.day} +
         chrono::hours{time.hour} + chrono::minutes{time.minute} + chrono::seconds{time.second} +
         Duration{time.millisecond} - offset;
}

}  // namespace

Result<Instant> DateReader::read(std::string_view cell) {
  constexpr std::size_t remembered = 8192;
  recent_.resize(remembered);
  auto& [spelling, instant] = recent_[std::hash<std::string_view>()(cell) % remembered];
  if (cell.empty() || spelling != cell) {
    BANZUKE_ASSIGN(instant, work_out(cell));
    spelling = cell;
  }
  return instant;
}

Result<Instant> DateReader::work_out(std::string_view cell) {
  if (const auto instant = parse_instant(cell)) return *instant;
  const SpeltDate date = spell_out_date(cell, table_.day_zero);
  std::optional<LocalTime> time = any_reading(date);
  if (!time) {
    return invalid("", in_quotes(cell) + " is not a date such as 2026-03-01 or 2026-03-01 18:30");
  }
  if (!needs_no_order(date)) {
    if (!order_) BANZUKE_TRY(settle_order(cell));
    time = date.in(*order_);
    if (!time) {
      return invalid("", fmt::format("{} is not a date in the order {}, which the file is read in",
                                     in_quotes(cell), name_of(*order_)));
    }
  }
  return date.offset ? at_offset(*time, *date.offset) : calendar_.instant_of(*time);
}

Result<void> DateReader::settle_order(std::string_view open_cell) {
  std::vector<DateOrder> possible(date_orders.begin(), date_orders.end());
  const auto narrow = [&](const SpeltDate& date) {
    const auto fails = [&](DateOrder order) { return !date.in(order); };
    // A cell that fits no order is refused when its turn comes.
    if (!std::ranges::all_of(possible, fails)) std::erase_if(possible, fails);
    return possible.size() > 1;
  };
  std::map<DateOrder, Trend> trends;
  const auto look = [&](std::string_view cell) {
    const SpeltDate date = spell_out_date(cell, table_.day_zero);
    for (const DateOrder order : possible) {
      if (const auto& time = date.in(order)) trends[order].see(*time);
    }
    return narrow(date);
  };
  const SpeltDate date = spell_out_date(open_cell, table_.day_zero);
  if (narrow(date)) BANZUKE_TRY(table_.scan({table_.columns[Field::played_at]}, look));
  // 14/03/26 is a date with the year first too, but a season that is read so jumps to and fro. The
  // reverse proves nothing, as sorting such dates as text puts them in order by their first part.
  const auto is_steady = [&](DateOrder order) { return trends[order].is_steady(); };
  if (!is_steady(DateOrder::ymd) && std::ranges::any_of(possible, is_steady)) {
    std::erase(possible, DateOrder::ymd);
  }
  if (possible.size() == 1) {
    order_ = possible.front();
    return {};
  }
  std::vector<std::string> choices;
  for (const DateOrder order : possible) {
    const LocalTime& time = *date.in(order);
    choices.push_back(fmt::format("--date-order {} for {:04}-{:02}-{:02}", name_of(order),
                                  time.year, time.month, time.day));
  }
  const bool month_is_open = possible[0] == DateOrder::dmy && possible[1] == DateOrder::mdy;
  return invalid("", fmt::format("no date in the file tells {} in {}; pass {}",
                                 month_is_open ? "day from month" : "which part is the year",
                                 in_quotes(open_cell), fmt::join(choices, ", or ")));
}

}  // namespace banzuke::formats::history
