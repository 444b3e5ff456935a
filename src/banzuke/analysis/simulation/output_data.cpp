#include <array>

#include "banzuke/analysis/simulation/output.hpp"
#include "banzuke/formats/csv_writer.hpp"
#include "banzuke/formats/json_writer.hpp"
#include "banzuke/formats/report_json.hpp"

namespace banzuke::analysis::simulation {
namespace {

using formats::JsonWriter;

std::array<const Sheet*, 4> sheets_of(const Findings& findings) {
  return {&findings.hours, &findings.settling, &findings.days, &findings.grades};
}

std::vector<Figure> differences(const Findings& later, const Findings& first) {
  std::vector<Figure> figures;
  figures.reserve(later.summary.size());
  for (const Figure& figure : later.summary) {
    figures.push_back(figure.less(first.figure(figure.measure.id)));
  }
  return figures;
}

void write_scenario(JsonWriter& json, const Scenario& scenario) {
  json.begin_object()
      .field("players", scenario.players)
      .field("days", scenario.days)
      .field("runs", scenario.runs)
      .field("seed", scenario.seed)
      .field("spread", scenario.spread)
      .field("luck", scenario.luck)
      .field("bot_skill", scenario.bot_skill)
      .field("visits", scenario.visits)
      .field("matches", scenario.matches)
      .field("length_s", formats::to_seconds(scenario.length))
      .field("patience_s", formats::to_seconds(scenario.patience))
      .field("leavers", scenario.leavers)
      .field("turnover", scenario.turnover)
      .field("honest", scenario.honest);
  json.key("arrivals").array(scenario.arrivals).end_object();
}

void write_figures(JsonWriter& json, const std::vector<Figure>& figures) {
  json.begin_object();
  for (const Figure& figure : figures) {
    json.any_key(figure.measure.id).begin_object();
    json.field("value", figure.value()).field("margin", figure.margin()).end_object();
  }
  json.end_object();
}

void write_sheet(JsonWriter& json, const Sheet& sheet) {
  json.any_key(sheet.id).begin_array();
  for (const Sheet::Row& row : sheet.rows) {
    json.begin_object().any_key(sheet.key.id);
    row.name.empty() ? json.value(static_cast<int>(row.key)) : json.value(row.name);
    for (std::size_t index = 0; index < row.values.size(); ++index) {
      json.any_key(sheet.measures[index].id).value(row.values[index]);
    }
    json.end_object();
  }
  json.end_array();
}

}  // namespace

std::string as_json(const Scenario& scenario, std::span<const Findings> ladders) {
  JsonWriter json;
  write_scenario(json.begin_object().key("scenario"), scenario);
  json.key("ladders").begin_array();
  for (const Findings& each : ladders) {
    write_figures(json.begin_object().field("ladder", each.ladder).key("summary"), each.summary);
    json.key("difference");
    if (&each == &ladders.front()) {
      json.null();
    } else {
      write_figures(json, differences(each, ladders.front()));
    }
    for (const Sheet* sheet : sheets_of(each)) write_sheet(json, *sheet);
    json.end_object();
  }
  return json.end_array().end_object().take() + '\n';
}

std::string as_csv(std::span<const Findings> ladders) {
  std::string text;
  formats::CsvWriter csv(text);
  csv.text_row({"ladder", "table", "row", "measure", "value", "margin"});
  for (const Findings& each : ladders) {
    const auto write = [&](std::string_view table, const std::vector<Figure>& figures) {
      for (const Figure& figure : figures) {
        csv.text(each.ladder).text(table).empty().text(figure.measure.id);
        csv.number(figure.value()).number(figure.margin()).end_row();
      }
    };
    write("summary", each.summary);
    if (&each != &ladders.front()) write("difference", differences(each, ladders.front()));
    for (const Sheet* sheet : sheets_of(each)) {
      for (const Sheet::Row& row : sheet->rows) {
        for (std::size_t index = 0; index < row.values.size(); ++index) {
          csv.text(each.ladder).text(sheet->id);
          row.name.empty() ? csv.number(static_cast<int>(row.key)) : csv.text(row.name);
          csv.text(sheet->measures[index].id).number(row.values[index]).empty().end_row();
        }
      }
    }
  }
  return text;
}

}  // namespace banzuke::analysis::simulation
