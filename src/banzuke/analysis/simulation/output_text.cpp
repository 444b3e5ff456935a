#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/analysis/simulation/output.hpp"

namespace banzuke::analysis::simulation {
namespace {

using formats::Align;
using formats::TextColumn;

std::string spelt(double value, Style style, bool with_sign = false) {
  if (std::isnan(value)) return "-";
  if (style == Style::percent) return spelt(100 * value, Style::tenths, with_sign) + '%';
  const int decimals = style == Style::whole ? 0 : style == Style::tenths ? 1 : 2;
  std::string digits = fmt::format("{:.{}f}", std::abs(value), decimals);
  if (digits.find_first_not_of("0.") == std::string::npos) return digits;
  return (value < 0 ? "-" : with_sign ? "+" : "") + digits;
}

void add_columns(const std::string& heading, const std::vector<Figure>& figures, bool with_sign,
                 std::vector<TextColumn>& columns) {
  TextColumn values{heading, Align::right};
  TextColumn margins;
  for (const Figure& figure : figures) {
    values.cells.push_back(spelt(figure.value(), figure.measure.style, with_sign));
    margins.cells.push_back(
        std::isnan(figure.margin()) ? "" : "± " + spelt(figure.margin(), figure.measure.style));
  }
  columns.push_back(std::move(values));
  columns.push_back(std::move(margins));
}

/// 1, 2, 5, 10, 20 and so on.
bool is_round(int number) {
  while (number % 10 == 0 && number > 0) number /= 10;
  return number == 1 || number == 2 || number == 5;
}

std::string sheet_text(const std::string& ladder, const Sheet& sheet, const auto& is_shown) {
  std::vector<TextColumn> columns{{std::string(sheet.key.label)}};
  for (const Measure& measure : sheet.measures) {
    columns.push_back({std::string(measure.label), Align::right});
  }
  for (const Sheet::Row& row : sheet.rows) {
    if (!is_shown(row)) continue;
    columns[0].cells.push_back(row.name.empty() ? spelt(row.key, Style::whole) : row.name);
    for (std::size_t index = 0; index < row.values.size(); ++index) {
      columns[index + 1].cells.push_back(spelt(row.values[index], sheet.measures[index].style));
    }
  }
  if (columns[0].cells.empty()) return "";
  return fmt::format("\n{}: {}\n{}", ladder, sheet.title, formats::text_table(columns));
}

std::string counted(int number, std::string_view thing) {
  return fmt::format("{} {}{}", number, thing, number == 1 ? "" : "s");
}

}  // namespace

std::string description_of(const Scenario& scenario) {
  return fmt::format("{} for {}, with a spread of {} and luck of {}, in {} from seed {}{}.",
                     counted(scenario.players, "member"), counted(scenario.days, "day"),
                     scenario.spread, scenario.luck, counted(scenario.runs, "run"), scenario.seed,
                     scenario.runs > 1 ? "; ± is at 95%" : "");
}

std::vector<TextColumn> summary_table(std::span<const Findings> ladders) {
  std::vector<TextColumn> columns(1);
  std::vector<std::vector<Figure>> shown(ladders.size());
  for (std::size_t row = 0; row < ladders.front().summary.size(); ++row) {
    const std::string_view id = ladders.front().summary[row].measure.id;
    const auto is_known = [&](const Findings& each) {
      return !std::isnan(each.summary[row].value());
    };
    // That ratings never settled is itself a finding.
    if (std::ranges::none_of(ladders, is_known) && !id.starts_with("matches_to")) continue;
    columns[0].cells.emplace_back(ladders.front().summary[row].measure.label);
    for (std::size_t index = 0; index < ladders.size(); ++index) {
      shown[index].push_back(ladders[index].summary[row]);
    }
  }
  for (std::size_t index = 0; index < ladders.size(); ++index) {
    add_columns(ladders[index].ladder, shown[index], false, columns);
    if (index == 0) continue;
    for (std::size_t row = 0; row < shown[0].size(); ++row) {
      shown[index][row] = shown[index][row].less(shown[0][row]);
    }
    add_columns("Difference", shown[index], true, columns);
  }
  return columns;
}

std::string as_text(const Scenario& scenario, std::span<const Findings> ladders) {
  std::string text = description_of(scenario) + "\n\n" + text_table(summary_table(ladders));
  for (const Findings& each : ladders) {
    const auto thinned = [&](const Sheet& sheet) {
      return sheet_text(each.ladder, sheet, [&](const Sheet::Row& row) {
        return is_round(static_cast<int>(row.key)) || &row == &sheet.rows.back();
      });
    };
    text += sheet_text(each.ladder, each.hours, [](const Sheet::Row& /*row*/) { return true; });
    text += thinned(each.settling) + thinned(each.days);
    text += sheet_text(each.ladder, each.grades,
                       [](const Sheet::Row& row) { return row.values.front() > 0; });
  }
  return text;
}

}  // namespace banzuke::analysis::simulation
