#include <algorithm>

#include "banzuke/analysis/report.hpp"
#include "banzuke/analysis/simulation/output.hpp"

namespace banzuke::analysis::simulation {
namespace {

using Ladders = std::span<const Findings>;

/// One line for each ladder.
Plot plot_of(Ladders ladders, Sheet Findings::* part, std::string_view id, std::string title,
             bool from_zero = true) {
  const Sheet& first = ladders.front().*part;
  const std::size_t column = first.column(id);
  const Measure& measure = first.measures[column];
  const bool is_share = measure.style == Style::percent;
  Plot plot{.title = std::move(title),
            .x_label = std::string(first.key.label),
            .y_label = std::string(measure.label) + (is_share ? " (%)" : ""),
            .from_zero = from_zero};
  for (const Findings& each : ladders) {
    Series& series = plot.series.emplace_back(Series{each.ladder});
    for (const Sheet::Row& row : (each.*part).rows) {
      series.points.push_back({row.key, row.values[column] * (is_share ? 100 : 1)});
    }
  }
  return plot;
}

Plot members_plot(Ladders ladders) {
  Plot plot{"Each member, at the end of the first run", "True skill", "Rating"};
  for (const Findings& each : ladders) {
    Series& series = plot.series.emplace_back(Series{each.ladder});
    for (const Member& member : each.members)
      series.points.push_back({member.skill, member.rating});
  }
  return plot;
}

BarPlot grades_plot(Ladders ladders) {
  BarPlot plot{"Grades, at the end", "Members (%)"};
  for (const Findings& each : ladders) {
    Bars& bars = plot.series.emplace_back(Bars{each.ladder});
    for (const Sheet::Row& row : each.grades.rows) {
      const std::size_t at = std::ranges::find(plot.categories, row.name) - plot.categories.begin();
      if (at == plot.categories.size()) plot.categories.push_back(row.name);
      bars.values.resize(plot.categories.size(), unknown);
      bars.values[at] = 100 * row.values.front();
    }
  }
  return plot;
}

BarPlot earnings_plot(Ladders ladders) {
  BarPlot plot{"What a bad habit earns",
               "Rating, beside the same people's when honest",
               {"Disconnecting", "Conceding", "Farming bots"}};
  for (const Findings& each : ladders) {
    plot.series.push_back(
        {each.ladder,
         {each.figure("disconnecting_rating").value(), each.figure("conceding_rating").value(),
          each.figure("farming_rating").value()}});
  }
  return plot;
}

}  // namespace

std::string as_html(const Scenario& scenario, Ladders ladders) {
  std::string title = "A simulation of ";
  for (const Findings& each : ladders) {
    title += (&each == &ladders.front() ? "" : &each == &ladders.back() ? " and " : ", ");
    title += each.ladder;
  }
  HtmlReport report(title);
  report.paragraph(description_of(scenario)).table(summary_table(ladders));

  report.heading("The queue")
      .lines(plot_of(ladders, &Findings::hours, "mean_wait_s", "The wait for a table"))
      .lines(plot_of(ladders, &Findings::hours, "unseated_share", "Tickets that found no table"))
      .lines(plot_of(ladders, &Findings::hours, "mean_gap", "From a table's lowest to its highest"))
      .lines(plot_of(ladders, &Findings::hours, "bot_share", "Seats that went to bots"));
  report.heading("Ratings")
      .lines(plot_of(ladders, &Findings::settling, "correlation", "How a rating settles"))
      .scatter(members_plot(ladders))
      .lines(plot_of(ladders, &Findings::days, "mean_rating", "Inflation: the mean rating", false))
      .lines(plot_of(ladders, &Findings::days, "span", "The span of the middle 90%"));
  if (const BarPlot grades = grades_plot(ladders); !grades.categories.empty()) report.bars(grades);
  if (!scenario.honest) report.bars(earnings_plot(ladders));
  return report.html();
}

}  // namespace banzuke::analysis::simulation
