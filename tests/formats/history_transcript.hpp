#pragma once

#include <fmt/format.h>

#include "banzuke/formats/history/history.hpp"
#include "support/memory_file.hpp"

namespace banzuke::formats::history {

/// Writes each match as `id@time player/team#place=score …`, and refuses a match of one.
struct Transcript final : Sink {
  Result<void> take(const Report& report) override {
    if (report.seats.size() < 2) return invalid("players", "has one side");
    text += report.id;
    if (report.played_at) text += "@" + format_instant(*report.played_at);
    if (text.ends_with("T00:00:00Z")) text.resize(text.size() - 10);
    if (report.duration) text += fmt::format(" {}ms", report.duration->count());
    if (report.neutral) text += " neutral";
    for (const SeatReport& seat : report.seats) {
      text += " " + seat.player;
      if (!seat.team.empty()) text += "/" + seat.team;
      if (seat.place) text += fmt::format("#{}", *seat.place);
      if (seat.score) text += fmt::format("={}", *seat.score);
      if (seat.game_scores) text += fmt::format("[{}]", fmt::join(*seat.game_scores, " "));
      if (seat.exit != Exit::none) text += fmt::format("!{}", name_of(seat.exit));
      if (seat.keeps_place) text += "!kept";
    }
    text += "\n";
    return {};
  }
  void next_is_from(const Origin& origin) override { origins.push_back(origin); }
  void start_over() override {
    text.clear();
    origins.clear();
    sorted = true;
  }

  /// Or the error.
  std::string text;
  std::string description;
  bool sorted = false;
  std::vector<Origin> origins;
  Ids ids = Ids::none;
};

inline Transcript transcript(std::string_view bytes, const Options& options = {},
                             std::string_view zone = "UTC") {
  const testing::MemoryFile file(bytes);
  Transcript sink;
  const Result<Summary> summary = read_history(file.get(), *Calendar::in_zone(zone), options, sink);
  if (summary) {
    sink.description = summary->description;
    sink.ids = summary->ids;
  } else {
    sink.text = summary.error().text();
  }
  return sink;
}

inline std::string read(std::string_view bytes, const Options& options = {}) {
  return transcript(bytes, options).text;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline Options with_columns(std::string_view columns) {
  return {.columns = *parse_columns(columns)};
}

}  // namespace banzuke::formats::history
