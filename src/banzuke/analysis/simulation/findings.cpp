#include "banzuke/analysis/simulation/findings.hpp"

#include <algorithm>
#include <functional>

#include "banzuke/ladder/stake.hpp"
#include "banzuke/ladder/standing.hpp"

namespace banzuke::analysis::simulation {
namespace {

using Runs = std::span<const Observations>;

/// A correlation among fewer players is mostly noise.
constexpr int least_tracked = 30;
/// The first crossing of a level is the luckiest, so it needs more.
constexpr int least_to_settle = 100;

std::vector<double> each_of(const auto& items, const auto& value_of) {
  std::vector<double> values;
  values.reserve(items.size());
  for (const auto& item : items) values.push_back(std::invoke(value_of, item));
  return values;
}

Traffic all_day(const Observations& run) {
  Traffic total;
  for (const Traffic& hour : run.hours) total += hour;
  return total;
}

// The queue's measures, in the summary and for each hour.
std::vector<Measure> traffic_measures() {
  return {{"mean_wait_s", "Mean wait (s)"},
          {"p90_wait_s", "90% wait within (s)"},
          {"unseated_share", "Gave up", Style::percent},
          {"mean_gap", "Rating gap"},
          {"bot_share", "Bots' seats", Style::percent}};
}

std::vector<double> traffic_values(const Traffic& traffic) {
  return {traffic.mean_wait(), traffic.wait_within(0.9), traffic.unseated_share(),
          traffic.mean_gap(), traffic.bot_share()};
}

Sheet hours_of(Runs runs) {
  Sheet sheet{"hours", "The queue, by hour", {"hour", "Hour"}, traffic_measures()};
  sheet.measures.push_back({"matches_a_day", "Matches a day", Style::tenths});
  const auto days = static_cast<double>(runs.size() * runs.front().days.size());
  for (int hour = 0; hour < hours_in_day; ++hour) {
    Traffic traffic;
    for (const Observations& run : runs) traffic += run.hours[hour];
    sheet.rows.push_back({.key = static_cast<double>(hour), .values = traffic_values(traffic)});
    sheet.rows.back().values.push_back(traffic.tables / days);
  }
  return sheet;
}

Sheet settling_of(Runs runs) {
  Sheet sheet{"settling",
              "Ratings, by matches played",
              {"matches", "Matches"},
              {{"players", "Players"},
               {"correlation", "Correlation with skill", Style::hundredths},
               {"hidden_correlation", "The hidden skill's", Style::hundredths},
               {"rating_deviation", "Ratings' deviation"}}};
  for (std::size_t played = 1;; ++played) {
    Tracking all;
    for (const Observations& run : runs) {
      if (run.tracking.size() < played) continue;
      all.rating += run.tracking[played - 1].rating;
      all.hidden += run.tracking[played - 1].hidden;
    }
    if (all.rating.count() < least_tracked) return sheet;
    sheet.rows.push_back(
        {.key = static_cast<double>(played),
         .values = {static_cast<double>(all.rating.count()), all.rating.correlation(),
                    all.hidden.correlation(), all.rating.deviation_of_y()}});
  }
}

double matches_until(const Sheet& settling, double correlation) {
  for (const Sheet::Row& row : settling.rows) {
    if (row.values[settling.column("players")] < least_to_settle) break;
    if (row.values[settling.column("correlation")] >= correlation) return row.key;
  }
  return unknown;
}

Sheet days_of(Runs runs) {
  Sheet sheet{"days",
              "Ratings, by day",
              {"day", "Day"},
              {{"mean_rating", "Mean"},
               {"p5_rating", "5th percentile"},
               {"p95_rating", "95th percentile"},
               {"span", "Span"}}};
  for (std::size_t day = 0; day < runs.front().days.size(); ++day) {
    const auto mean = [&](double Day::* part) {
      return mean_of(each_of(runs, [&](const Observations& run) { return run.days[day].*part; }));
    };
    const double low = mean(&Day::low);
    const double high = mean(&Day::high);
    sheet.rows.push_back(
        {.key = static_cast<double>(day + 1), .values = {mean(&Day::mean), low, high, high - low}});
  }
  return sheet;
}

Sheet grades_of(const Rules& rules, Runs runs) {
  Sheet sheet{
      "grades", "Grades, at the end", {"grade", "Grade"}, {{"share", "Members", Style::percent}}};
  if (rules.grades.empty()) return sheet;
  for (const Grade& grade : rules.grades) sheet.rows.push_back({0, grade.name, {0}});
  double members = 0;
  for (const Observations& run : runs) {
    for (const Member& member : run.members) {
      auto row = std::ranges::find(sheet.rows, member.grade, &Sheet::Row::name);
      // A grade that placement hides.
      if (row == sheet.rows.end())
        row = sheet.rows.insert(sheet.rows.begin(), {0, member.grade, {0}});
      ++row->values.front();
      ++members;
    }
  }
  for (Sheet::Row& row : sheet.rows) row.values.front() = ratio(row.values.front(), members);
  return sheet;
}

/// Over the second half of the run, by when the first rush is past.
double drift_in_30_days(const Observations& run) {
  const std::size_t half = run.days.size() / 2;
  return ratio(30 * (run.days.back().mean - run.days[run.days.size() - 1 - half].mean),
               static_cast<double>(half));
}

double final_correlation(const Observations& run) {
  Pairs pairs;
  for (const Member& member : run.members) pairs.add(member.skill, member.rating);
  return pairs.correlation();
}

/// How far those with the habit moved from their honest selves, beyond how far the others did.
double earned(const Observations& honest, const Observations& cheated, Habit habit,
              double Member::* what) {
  std::vector<double> own;
  std::vector<double> others;
  for (const Member& member : cheated.members) {
    const auto twin = std::ranges::lower_bound(honest.members, member.person, {}, &Member::person);
    if (twin == honest.members.end() || twin->person != member.person) continue;
    if (member.habit == habit) own.push_back(member.*what - (*twin).*what);
    if (member.habit == Habit::honest) others.push_back(member.*what - (*twin).*what);
  }
  return mean_of(own) - mean_of(others);
}

void add_earnings(Runs honest, Runs cheated, std::vector<Figure>& summary) {
  const auto add = [&](Habit habit, double Member::* what, Measure measure) {
    Figure& figure = summary.emplace_back(Figure{measure});
    for (std::size_t run = 0; run < cheated.size(); ++run) {
      figure.runs.push_back(earned(honest[run], cheated[run], habit, what));
    }
  };
  using Habit::concedes, Habit::disconnects, Habit::farms;
  using enum Style;
  add(disconnects, &Member::rating, {"disconnecting_rating", "Disconnecting earns: rating"});
  add(concedes, &Member::rating, {"conceding_rating", "Conceding earns: rating"});
  add(farms, &Member::rating, {"farming_rating", "Farming bots earns: rating"});
  add(disconnects, &Member::average_place,
      {"disconnecting_place", "Disconnecting moves: average place", hundredths});
  add(concedes, &Member::average_place,
      {"conceding_place", "Conceding moves: average place", hundredths});
  add(farms, &Member::average_place,
      {"farming_place", "Farming bots moves: average place", hundredths});
  add(farms, &Member::bot_share,
      {"farming_bot_share", "Farming bots moves: bots among those met", percent});
  add(disconnects, &Member::winnings,
      {"disconnecting_winnings", "Disconnecting earns: winnings a match", tenths});
  add(concedes, &Member::winnings,
      {"conceding_winnings", "Conceding earns: winnings a match", tenths});
  add(farms, &Member::winnings,
      {"farming_winnings", "Farming bots earns: winnings a match", tenths});
}

std::vector<Figure> summary_of(const Rules& rules, Runs runs, const Sheet& settling) {
  using Run = const Observations&;
  std::vector<Figure> summary;
  const auto add = [&](Measure measure, const auto& value_of) {
    summary.push_back({measure, each_of(runs, value_of)});
  };
  add({"matches", "Matches"}, [](Run run) { return all_day(run).tables; });
  add({"matches_each", "Rated matches of a member"},
      [](Run run) { return mean_of(each_of(run.members, &Member::matches)); });
  add({"unrated_share", "Unrated", Style::percent},
      [](Run run) { return ratio(run.unrated_seats, run.seats); });
  for (std::size_t index = 0; index < traffic_measures().size(); ++index) {
    add(traffic_measures()[index], [&](Run run) { return traffic_values(all_day(run))[index]; });
  }
  add({"correlation", "Correlation of rating and skill", Style::hundredths}, final_correlation);
  summary.push_back({{"matches_to_80", "Matches until it is 0.8"}, {matches_until(settling, 0.8)}});
  summary.push_back({{"matches_to_90", "Matches until it is 0.9"}, {matches_until(settling, 0.9)}});
  add({"span", "Span of the middle 90%"},
      [](Run run) { return run.days.back().high - run.days.back().low; });
  add({"inflation", "Mean rating, above the start"},
      [&](Run run) { return run.days.back().mean - newcomer(rules).rating; });
  add({"drift", "Its drift in 30 days"}, drift_in_30_days);
  add({"bot_rating", "The first bot's rating"}, &Observations::bot_rating);
  add({"refill_share", "Stakes that needed a refill", Style::percent},
      [&](Run run) { return stake_of(rules) > 0 ? ratio(run.refills, run.seats) : unknown; });
  add({"barred_share", "Turned away, as suspended or banned", Style::percent}, [&](Run run) {
    return rules.bans ? ratio(run.turned_away, run.turned_away + run.seats) : unknown;
  });
  return summary;
}

}  // namespace

Figure Figure::less(const Figure& other) const {
  Figure difference = *this;
  for (std::size_t run = 0; run < runs.size(); ++run) difference.runs[run] -= other.runs[run];
  return difference;
}

std::size_t Sheet::column(std::string_view measure) const {
  const auto found = std::ranges::find(measures, measure, &Measure::id);
  require(found != measures.end(), "the sheet has that measure");
  return found - measures.begin();
}

const Figure& Findings::figure(std::string_view id) const {
  const auto found =
      std::ranges::find(summary, id, [](const Figure& each) { return each.measure.id; });
  require(found != summary.end(), "the summary has that measure");
  return *found;
}

Findings findings_of(const Candidate& ladder, Runs honest, Runs cheated) {
  Findings findings{.ladder = ladder.name,
                    .hours = hours_of(honest),
                    .settling = settling_of(honest),
                    .days = days_of(honest),
                    .grades = grades_of(*ladder.rules, honest),
                    .members = honest.front().members};
  findings.summary = summary_of(*ladder.rules, honest, findings.settling);
  add_earnings(honest, cheated, findings.summary);
  return findings;
}

}  // namespace banzuke::analysis::simulation
