#pragma once

#include <cstddef>

#include "banzuke/ladder/rules.hpp"
#include "banzuke/match/report.hpp"

namespace banzuke::service {

/// Compares a ladder's match with a file's. Seats may be in any order, and an erased player's may
/// be anyone's.
class Likeness {
 public:
  Likeness(const Rules& rules, bool file_has_dates);

  [[nodiscard]] bool has_dates() const { return has_dates_; }
  /// True of any two, if the file has no dates.
  [[nodiscard]] bool same_date(const Report& was, const Report& now) const {
    return !has_dates_ || was.played_at == now.played_at;
  }
  static bool same_players(const Report& was, const Report& now);
  [[nodiscard]] bool same(const Report& was, const Report& now) const;

  // Hashes: of the date and the players, and of those with the outcome.
  [[nodiscard]] std::size_t meeting(const Report& report) const;
  [[nodiscard]] std::size_t result(const Report& report) const;

 private:
  bool has_dates_;
  bool first_side_counts_;
};

}  // namespace banzuke::service
