#include "banzuke/formats/history/loaded_rows.hpp"

#include <algorithm>
#include <limits>

#include "banzuke/formats/history/rows.hpp"

namespace banzuke::formats::history {
namespace {

// A short id is its own number: its length in the top byte, and its text in the rest. That spares
// most files a table with an entry for every match.
constexpr std::size_t short_id_bytes = 7;
constexpr int length_shift = 8 * short_id_bytes;

}  // namespace

std::uint32_t LoadedRows::Texts::share(const std::string& text) {
  if (!texts_.empty() && texts_[last_shared_] == text) return last_shared_;
  if (const auto known = numbers_.find(text); known != numbers_.end()) {
    return last_shared_ = known->second;
  }
  last_shared_ = add(text);
  numbers_.emplace(texts_.back(), last_shared_);
  return last_shared_;
}

std::uint32_t LoadedRows::Texts::add(const std::string& text) {
  texts_.push_back(text);
  return static_cast<std::uint32_t>(texts_.size() - 1);
}

std::uint64_t LoadedRows::id_for(const std::string& id, bool shared) {
  if (!shared) return long_ids_.add(id);
  if (id.size() > short_id_bytes) return long_ids_.share(id);
  std::uint64_t number = 0;
  for (const unsigned char byte : id) number = number << 8 | byte;
  return number | std::uint64_t{id.size()} << length_shift;
}

std::string LoadedRows::id_of(const Run& run) const {
  const std::size_t length = run.id >> length_shift;
  if (length == 0) return long_ids_[run.id];
  std::string id(length, '\0');
  for (std::size_t at = 0; at < length; ++at)
    id[at] = static_cast<char>(run.id >> 8 * (length - 1 - at));
  return id;
}

bool LoadedRows::has_outcome(const Run& run) const {
  for (std::uint32_t index = run.first_seat; index < run.first_seat + run.seats; ++index) {
    const Seat& seat = seats_[index];
    if (seat.place != 0 || seat.has_score || seat.exit != Exit::none ||
        game_scores_.contains(index)) {
      return true;
    }
  }
  return false;
}

Result<Run> LoadedRows::add(const FileMatch& match, bool joins_by_id) {
  constexpr std::size_t most = std::numeric_limits<std::int32_t>::max();
  if (std::max(seats_.size(), match.cells.back().line) > most) {
    return Error{ErrorCode::too_large, "", "is too long to sort; put it in date order first"};
  }
  const Report& report = match.report;
  const auto first_seat = static_cast<std::uint32_t>(seats_.size());
  if (report.duration) durations_[first_seat] = *report.duration;
  for (std::uint32_t index = 0; index < match.cells.size(); ++index) {
    const SeatReport& seat = report.seats[index];
    const auto [line, column] = match.cells[index];
    if (seat.game_scores) game_scores_[first_seat + index] = *seat.game_scores;
    seats_.push_back(
        {seat.score.value_or(0), static_cast<std::uint32_t>(line), players_.share(seat.player),
         seat.team.empty() ? 0 : teams_.share(seat.team) + 1, seat.place.value_or(0),
         static_cast<std::uint16_t>(column), seat.exit, seat.score.has_value(), seat.keeps_place});
  }
  return Run{report.played_at.value_or(Run::no_date),
             id_for(report.id, joins_by_id && !match.id_is_made_up),
             first_seat,
             static_cast<std::uint16_t>(match.cells.size()),
             match.id_is_made_up,
             report.neutral};
}

Result<void> LoadedRows::fill(std::span<const Run> runs, FileMatch& match) const {
  Report& report = match.report;
  report.id = id_of(runs[0]);
  report.played_at = runs[0].date == Run::no_date ? std::nullopt : std::optional(runs[0].date);
  report.duration.reset();
  report.neutral = false;
  match.id_is_made_up = runs[0].id_is_made_up;
  match.cells.clear();
  for (const Run& run : runs) {
    if (const auto known = durations_.find(run.first_seat); known != durations_.end()) {
      report.duration = std::max(report.duration, {known->second});
    }
    report.neutral |= run.neutral;
    for (std::uint32_t index = run.first_seat; index < run.first_seat + run.seats; ++index) {
      const Seat& kept = seats_[index];
      if (match.cells.size() == limits::players_in_match)
        return too_many_players(kept.line, report.id);
      SeatReport& seat = match.add_seat({kept.line, kept.column});
      seat.player = players_[kept.player];
      seat.team.clear();
      if (kept.team != 0) seat.team = teams_[kept.team - 1];
      seat.place = kept.place == 0 ? std::nullopt : std::optional(kept.place);
      seat.score = kept.has_score ? std::optional(kept.score) : std::nullopt;
      seat.exit = kept.exit;
      seat.keeps_place = kept.keeps_place;
      if (game_scores_.empty()) continue;
      const auto games = game_scores_.find(index);
      seat.game_scores = games == game_scores_.end() ? std::nullopt : std::optional(games->second);
    }
  }
  match.close();
  return {};
}

}  // namespace banzuke::formats::history
