#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "banzuke/service/corrections/restatement.hpp"
#include "banzuke/service/ladder.hpp"
#include "banzuke/service/match_rows.hpp"
#include "banzuke/service/store.hpp"

namespace banzuke::service {

/// A player whom a correction has reached, as the corrected history has left them so far.
struct Track {
  std::string id;
  /// Followed from their first match. Otherwise their tallies are as stored, so that only the count
  /// of matches is kept here, and `months` has only those that have changed.
  bool whole = false;
  /// Not whole, and back where the stored history has them.
  bool in_step = false;
  bool took_part = false;
  std::optional<Standing> standing;
  Grants grants;
  /// One that is unset has lost all its matches.
  std::map<Period, std::optional<Standing>> months;

  void follow(const Rated& rated, std::size_t seat, Period month, bool counts);
};

using Tracks = std::unordered_map<PlayerKey, Track>;

/// Adds the standings and moves by which the tracks, at the end of the journal, differ from what is
/// stored.
Result<void> compare_with_stored(const Tracks& tracks, const Ladder& ladder, StoreReader& reader,
                                 Restatement& found);

}  // namespace banzuke::service
