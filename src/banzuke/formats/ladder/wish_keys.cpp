// The keys of [queue] for regions, attributes and roles.
#include <limits>

#include <fmt/core.h>

#include "banzuke/formats/ladder/sections.hpp"

namespace banzuke::formats::ladder {
namespace {

std::vector<std::string> read_choices(const Field& list) {
  std::vector<std::string> choices;
  for (const Field& item : list.items(1, limits::choices)) {
    std::string choice;
    if (!item.read(choice)) continue;
    if (std::ranges::count(choices, choice) > 0) item.fault(in_quotes(choice) + " is listed twice");
    choices.push_back(std::move(choice));
  }
  return choices;
}

std::vector<LatencyStep> read_latency(const Field& list) {
  std::vector<LatencyStep> steps;
  std::optional<Duration> wait_before;
  double ms_before = 0;
  for (const Field& item : list.items(0, most_rows)) {
    const Field row = item.table();
    LatencyStep& step = steps.emplace_back();
    if (read_after(row, step.after, wait_before) && steps.size() == 1 &&
        step.after != Duration::zero()) {
      row["after"].fault(R"(must be "0s" in the first row, so that a new ticket has a limit)");
    }
    const Field ms = row["ms"].required();
    if (!ms.read(step.ms, 0.0, std::numeric_limits<double>::infinity())) continue;
    if (step.ms < ms_before) {
      ms.fault(fmt::format("{} is under the {} of the row above; the limit never narrows", step.ms,
                           ms_before));
    }
    ms_before = step.ms;
  }
  return steps;
}

void read_attributes(const Field& table, QueueRules& queue) {
  for (const Field& entry : table.entries(limits::attributes)) {
    const Field row = entry.table();
    Attribute& attribute = queue.attributes.emplace_back();
    if (row.has_valid_id()) attribute.id = row.key();
    attribute.values = read_choices(row["values"].required());
    row["prefer_for"].read(attribute.prefer_for);
  }
  std::size_t venues = std::max<std::size_t>(queue.regions.size(), 1);
  for (const Attribute& attribute : queue.attributes) venues *= attribute.values.size();
  if (venues > limits::venues) {
    table.fault(fmt::format("with the regions, these make {} kinds of table; the limit is {}",
                            venues, limits::venues));
  }
}

void read_roles(const Field& file, Rules& rules) {
  const Field table = file["queue"]["roles"];
  QueueRules& queue = rules.queue;
  int seats = 0;
  for (const Field& entry : table.entries(limits::choices)) {
    if (!entry.has_valid_id()) continue;
    RoleRow& role = queue.roles.emplace_back(RoleRow{entry.key()});
    entry.read(role.seats, 1, limits::players_with_roles);
    seats += role.seats;
  }
  if (seats == 0 || !table.is_sound() || !table_size_is_sound(file)) return;
  const MatchRules& match = rules.match;
  if (match.sides.min != match.sides.max) {
    table.fault("needs a fixed number of sides; set match.sides");
  } else if (!match.side_size.contains(seats) || queue.side_size.value_or(seats) != seats) {
    table.fault(fmt::format("add up to {} seats, which is not the size of a side", seats));
  } else if (seats * match.sides.max > limits::players_with_roles) {
    table.fault(fmt::format("are for tables of up to {} players", limits::players_with_roles));
  }
  queue.side_size = seats;
}

}  // namespace

void read_queue_wishes(const Field& file, Rules& rules) {
  const Field section = file["queue"];
  QueueRules& queue = rules.queue;
  queue.regions = read_choices(section["regions"]);
  queue.latency = read_latency(section["latency"]);
  if (section["latency"] && !section["regions"] && section["regions"].is_sound()) {
    section["latency"].fault("needs regions");
  }
  read_attributes(section["attributes"], queue);
  read_roles(file, rules);
  section["prefer_roles_for"].read(queue.prefer_roles_for);
}

}  // namespace banzuke::formats::ladder
