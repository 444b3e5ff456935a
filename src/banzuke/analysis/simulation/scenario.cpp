#include "banzuke/analysis/simulation/scenario.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "banzuke/formats/report_json.hpp"

namespace banzuke::analysis::simulation {
namespace {

/// A run keeps its whole database in memory.
constexpr double most_seats = 500'000;

Result<void> within(const char* option, double value, double least, double most,
                    std::string_view unit = "") {
  if (value >= least && value <= most) return {};
  return invalid(option, fmt::format("must be from {0}{2} to {1}{2}", least, most, unit));
}

}  // namespace

Result<void> check(const Scenario& scenario) {
  BANZUKE_TRY(within("--players", scenario.players, 1, 10'000));
  BANZUKE_TRY(within("--days", scenario.days, 1, 1100));
  BANZUKE_TRY(within("--runs", scenario.runs, 1, 100));
  BANZUKE_TRY(within("--spread", scenario.spread, 0, 1000));
  BANZUKE_TRY(within("--luck", scenario.luck, 0.001, 1000));
  BANZUKE_TRY(within("--bot-skill", scenario.bot_skill, -1000, 1000));
  BANZUKE_TRY(within("--visits", scenario.visits, 0.1, 200));
  BANZUKE_TRY(within("--matches", scenario.matches, 1, 100));
  BANZUKE_TRY(within("--length", formats::to_seconds(scenario.length), 10, 7200, "s"));
  BANZUKE_TRY(within("--patience", formats::to_seconds(scenario.patience), 1, 3600, "s"));
  BANZUKE_TRY(within("--leavers", 100 * scenario.leavers, 0, 100, "%"));
  BANZUKE_TRY(within("--turnover", 100 * scenario.turnover, 0, 90, "%"));
  for (const double weight : scenario.arrivals) BANZUKE_TRY(within("--arrivals", weight, 0, 1e9));
  if (std::ranges::max(scenario.arrivals) == 0) {
    return invalid("--arrivals", "needs an hour in which somebody comes");
  }
  const double seats = scenario.visits / 7 * scenario.matches * scenario.players * scenario.days;
  if (seats <= most_seats) return {};
  return invalid("--players, --days, --visits and --matches",
                 fmt::format("together come to {:.0f} seats at matches, and a run may have {}",
                             seats, most_seats));
}

}  // namespace banzuke::analysis::simulation
