// [queue] and [rooms]: how players come together.
#include <limits>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/ladder/literals.hpp"
#include "banzuke/formats/ladder/sections.hpp"

namespace banzuke::formats::ladder {
namespace {

std::vector<WindowStep> read_window(const Field& list) {
  std::vector<WindowStep> window;
  std::optional<Duration> wait_before;
  double gap_before = 0;
  for (const Field& item : list.items(0, most_rows)) {
    const Field row = item.table();
    WindowStep& step = window.emplace_back();
    if (read_after(row, step.after, wait_before) && window.size() == 1 &&
        step.after != Duration::zero()) {
      row["after"].fault(R"(must be "0s" in the first row, so that a new ticket has a window)");
      wait_before.reset();
    }
    const Field gap = row["gap"].required();
    if (!gap.read(step.gap, 0.0, std::numeric_limits<double>::infinity())) continue;
    if (step.gap < gap_before) {
      gap.fault(fmt::format("{} is under the {} of the row above; a window never narrows", step.gap,
                            gap_before));
    }
    gap_before = step.gap;
  }
  return window;
}

std::vector<BotStep> read_bots(const Field& list, int seats) {
  std::vector<BotStep> bots;
  std::optional<Duration> wait_before;
  int bots_before = 0;
  for (const Field& item : list.items(0, most_rows)) {
    const Field row = item.table();
    BotStep& step = bots.emplace_back();
    read_after(row, step.after, wait_before);
    const Field up_to = row["up_to"].required();
    if (!up_to.read(step.up_to, 0, limits::players_in_match)) continue;
    if (step.up_to >= seats) {
      up_to.fault(fmt::format("must leave a seat for a human: at most {} at a table of {}",
                              seats - 1, seats));
      continue;
    }
    if (step.up_to < bots_before) {
      up_to.fault(fmt::format("must not be under the {} of the row above", bots_before));
    }
    bots_before = step.up_to;
  }
  return bots;
}

std::optional<RematchRules> read_rematch(const Field& table) {
  RematchRules rematch;
  table["within"].required().read(rematch.within);
  table["until_waited"].required().read(rematch.until_waited);
  return table ? std::optional(rematch) : std::nullopt;
}

std::optional<ReadyCheckRules> read_ready_check(const Field& table) {
  ReadyCheckRules check;
  table["within"].read(check.within, Duration{1});
  table["cooldown"].read(check.cooldown);
  return table ? std::optional(check) : std::nullopt;
}

void read_refill(const Field& field, Rules& rules) {
  if (!field.read(rules.queue.refill) || !rules.queue.refill) return;
  if (rules.pairing) field.fault("cannot go with [pairing], where leaving is an elimination");
  if (rules.match.reported_by == ReportedBy::players) {
    field.fault(R"(needs reported_by = "host", as a host asks for the substitute)");
  }
}

void read_bot_version(const Field& field, std::string& version) {
  if (!field.read(version, limits::id_bytes)) return;
  if (const auto usable = check_bot_version({}, version); !usable)
    field.fault(usable.error().message);
}

void read_side_size(const Field& file, Rules& rules) {
  const Field field = file["queue"]["side_size"];
  const Range any = MatchRules{}.side_size;
  int size = 0;
  if (!field.read(size, any.min, any.max) || !table_size_is_sound(file)) return;
  const MatchRules& match = rules.match;
  if (!match.side_size.contains(size)) {
    field.fault(fmt::format("must be within match.side_size, {} to {}, not {}", match.side_size.min,
                            match.side_size.max, size));
  } else if (match.sides.min * size > limits::players_in_match) {
    field.fault(fmt::format("{} sides of {} are over the limit of {} players in a match",
                            match.sides.min, size, limits::players_in_match));
  }
  rules.queue.side_size = size;
}

}  // namespace

bool read_after(const Field& row, Duration& after, std::optional<Duration>& before) {
  const Field field = row["after"].required();
  if (!field.read(after)) return false;
  if (before && after <= *before) {
    field.fault(
        fmt::format(R"(must be later than the "{}" of the row above)", format_duration(*before)));
  }
  before = after;
  return true;
}

void read_queue(const Field& file, Rules& rules) {
  const Field section = file["queue"].table();
  QueueRules& queue = rules.queue;
  const int seats =
      table_size_is_sound(file) ? most_players(rules.match) : limits::players_in_match;
  queue.window = read_window(section["window"]);
  section["window_of"].read_word(queue.window_of, {"both", "either"});
  section["placement_window"].read(queue.placement_window, 0.01, 100.0);
  queue.avoid_rematch = read_rematch(section["avoid_rematch"].table());
  read_bot_version(section["bot_version"], queue.bot_version);
  queue.bots = read_bots(section["bots"], seats);
  section["short_handed_after"].read(queue.short_handed_after);
  section["like_parties_for"].read(queue.like_parties_for);
  read_side_size(file, rules);
  section["timeout"].read(queue.timeout, Duration{1});
  queue.ready_check = read_ready_check(section["ready_check"].table());
  section["blocks"].read(queue.blocks);
  read_refill(section["refill"], rules);
  queue.plan = read_plan(section, file, rules);
}

void read_rooms(const Field& file, Rules& rules) {
  constexpr int longest_passphrase = 256;
  const Field section = file["rooms"].table();
  const Field passphrase = section["passphrase"].table();
  passphrase["script"].read_word(rules.rooms.passphrase.script, {"any", "hiragana"});
  passphrase["max_length"].read(rules.rooms.passphrase.max_length, 1, longest_passphrase);
  section["rated_per_day"].read(rules.rooms.rated_per_day, 0, limits::matches);
  section["timeout"].read(rules.rooms.timeout, Duration{1});
  rules.rooms.plan = read_plan(section, file, rules);
}

}  // namespace banzuke::formats::ladder
