#pragma once

#include <memory>

#include "banzuke/formats/history/columns.hpp"
#include "banzuke/formats/history/match_source.hpp"

namespace banzuke::formats::history {

/// How the matches of one date are ordered.
enum class SameDate : std::uint8_t {
  top_down,
  /// The file lists the newest first.
  bottom_up,
  /// The rows of most matches are scattered, as when sorted by player, so lines say nothing.
  by_id,
};

struct SortedMatches {
  std::unique_ptr<MatchSource> matches;
  SameDate same_date = SameDate::top_down;
};

/// Loads all of `source`, joins the rows that belong together, and orders the matches by date.
Result<SortedMatches> sort_matches(MatchSource& source, const Table& table);

}  // namespace banzuke::formats::history
