#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {

/// Points are added up in whole units, so that equal totals compare equal. Hundredths of a point
/// divide exactly among up to 16 who tie.
inline constexpr std::int64_t units_in_point = std::int64_t{100} * 720'720;

struct Decided {
  const Fixture* fixture = nullptr;
  std::vector<int> places;
};

struct Tally {
  /// In units.
  std::int64_t points = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int byes = 0;
};

std::vector<Decided> decided_in(const Stage& stage, const Group& group);

/// What each seat gets, in units. Nothing, until the fixture is decided.
std::vector<std::int64_t> points_in(const Stage& stage, const Fixture& fixture);

/// One for each member.
std::vector<Tally> tallies_of(const Field& field, const Group& group,
                              std::span<const Decided> decided);

}  // namespace banzuke::tournament
