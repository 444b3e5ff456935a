#include "banzuke/analysis/evaluation_output.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/analysis/report.hpp"
#include "banzuke/formats/csv_writer.hpp"

namespace banzuke::analysis {
namespace {

using formats::Align;
using formats::TextColumn;

struct Figure {
  std::string_view key;
  std::string_view heading;
  Measure Evaluation::* measure = nullptr;
  bool is_percentage = false;
  bool lower_is_better = true;

  [[nodiscard]] double of(const EvaluatedLadder& ladder) const {
    return (ladder.evaluation.*measure).mean();
  }
  [[nodiscard]] Difference between(const EvaluatedLadder& ladder,
                                   const EvaluatedLadder& baseline) const {
    return difference(ladder.evaluation.*measure, baseline.evaluation.*measure);
  }
  [[nodiscard]] std::string text(double value, bool with_sign = false) const {
    if (std::isnan(value)) return "-";
    return (with_sign && value >= 0 ? "+" : "") +
           (is_percentage ? fmt::format("{:.1f}%", 100 * value) : fmt::format("{:.4f}", value));
  }
  [[nodiscard]] std::string interval(const Difference& gap) const {
    return std::isnan(gap.low) ? "-" : text(gap.low, true) + " to " + text(gap.high, true);
  }
  [[nodiscard]] std::string verdict(const Difference& gap) const {
    if (gap.high < 0) return lower_is_better ? "better" : "worse";
    if (gap.low > 0) return lower_is_better ? "worse" : "better";
    return "not clear";
  }
};

constexpr std::array<Figure, 3> figures = {{
    {"log_loss", "Log loss", &Evaluation::log_loss},
    {"accuracy", "Accuracy", &Evaluation::accuracy, true, false},
    {"calibration_error", "Calibration error", &Evaluation::calibration_error, true},
}};

std::vector<TextColumn> figure_columns(Comparison ladders) {
  std::vector<TextColumn> columns = {{"Ladder"}, {"Model"}};
  for (const EvaluatedLadder& ladder : ladders) {
    columns[0].cells.push_back(ladder.ladder);
    columns[1].cells.push_back(ladder.model);
  }
  for (const Figure& figure : figures) {
    columns.push_back({std::string(figure.heading), Align::right});
    for (const EvaluatedLadder& ladder : ladders) {
      columns.back().cells.push_back(figure.text(figure.of(ladder)));
    }
  }
  return columns;
}

std::vector<TextColumn> difference_columns(Comparison ladders) {
  std::vector<TextColumn> columns = {{"Against " + ladders.front().ladder},
                                     {"Figure"},
                                     {"Difference", Align::right},
                                     {"95% interval", Align::right},
                                     {"Verdict"}};
  for (const EvaluatedLadder& ladder : ladders.subspan(1)) {
    for (const Figure& figure : figures) {
      const Difference gap = figure.between(ladder, ladders.front());
      const std::array row = {ladder.ladder, std::string(figure.heading),
                              figure.text(gap.mean, true), figure.interval(gap),
                              figure.verdict(gap)};
      for (std::size_t i = 0; i < row.size(); ++i) columns[i].cells.push_back(row[i]);
    }
  }
  return columns;
}

Plot calibration_plot(Comparison ladders) {
  Plot plot{.title = "Calibration",
            .x_label = "The favourite's predicted chance",
            .y_label = "How often the favourite won",
            .diagonal = true};
  for (const EvaluatedLadder& ladder : ladders) {
    plot.series.push_back({ladder.ladder});
    for (const CalibrationBin& bin : ladder.evaluation.calibration) {
      plot.series.back().points.push_back({bin.predicted, bin.observed});
    }
  }
  return plot;
}

Plot loss_plot(Comparison ladders) {
  constexpr std::size_t most_points = 20;
  Plot plot{.title = "Log loss over time", .x_label = "Matches scored", .y_label = "Log loss"};
  for (const EvaluatedLadder& ladder : ladders) {
    plot.series.push_back({ladder.ladder});
    const std::vector<double>& losses = ladder.evaluation.log_loss.by_match;
    const std::size_t points = std::min(most_points, losses.size());
    for (std::size_t point = 0; point < points; ++point) {
      const std::size_t end = losses.size() * (point + 1) / points;
      const Measure part{{&losses[losses.size() * point / points], losses.data() + end}};
      plot.series.back().points.push_back({static_cast<double>(end), part.mean()});
    }
  }
  return plot;
}

}  // namespace

void write_comparison(formats::JsonWriter& json, Comparison ladders) {
  json.field("scored", ladders.front().evaluation.scored()).key("ladders").begin_array();
  for (const EvaluatedLadder& ladder : ladders) {
    json.begin_object().field("ladder", ladder.ladder).field("model", ladder.model);
    for (const Figure& figure : figures) json.any_key(figure.key).value(figure.of(ladder));
    json.key("difference");
    if (&ladder == &ladders.front()) {
      json.null();
    } else {
      json.begin_object();
      for (const Figure& figure : figures) {
        const auto [mean, low, high] = figure.between(ladder, ladders.front());
        json.any_key(figure.key).begin_object();
        json.field("mean", mean).field("low", low).field("high", high).end_object();
      }
      json.end_object();
    }
    json.key("calibration").begin_array();
    for (const CalibrationBin& bin : ladder.evaluation.calibration) {
      json.begin_object().field("from", bin.from).field("to", bin.to).field("share", bin.share);
      json.field("predicted", bin.predicted).field("observed", bin.observed).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
}

std::string comparison_csv(Comparison ladders) {
  std::string text;
  formats::CsvWriter csv(text);
  csv.text("ladder").text("model").text("scored");
  for (const Figure& figure : figures) csv.text(figure.key);
  for (const Figure& figure : figures) {
    for (const char* part : {"difference", "low", "high"}) {
      csv.text(fmt::format("{}_{}", figure.key, part));
    }
  }
  csv.end_row();
  for (const EvaluatedLadder& ladder : ladders) {
    csv.text(ladder.ladder).text(ladder.model).number(ladder.evaluation.scored());
    for (const Figure& figure : figures) csv.number(figure.of(ladder));
    for (const Figure& figure : figures) {
      if (&ladder == &ladders.front()) {
        csv.empty().empty().empty();
      } else {
        const auto [mean, low, high] = figure.between(ladder, ladders.front());
        csv.number(mean).number(low).number(high);
      }
    }
    csv.end_row();
  }
  return text;
}

std::string comparison_table(Comparison ladders) {
  std::string text = formats::text_table(figure_columns(ladders));
  if (ladders.size() == 1) return text;
  return text + '\n' + formats::text_table(difference_columns(ladders));
}

std::string comparison_html(Comparison ladders, const std::string& scope) {
  HtmlReport report("How well the ladders predict");
  report.paragraph(scope).table(figure_columns(ladders));
  report.paragraph(
      "Lower log loss is better: a coin gets 0.6931. Accuracy is how often the favourite won. The "
      "calibration error is how far the predicted chances were from what happened.");
  if (ladders.size() > 1) report.heading("Differences").table(difference_columns(ladders));
  report.heading("Plots").lines(calibration_plot(ladders)).lines(loss_plot(ladders));
  return report.html();
}

}  // namespace banzuke::analysis
