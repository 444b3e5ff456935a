#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/tournament/detail/field.hpp"

// Any kind of stage, a round at a time.
namespace banzuke::tournament {

/// The first round that lacks a fixture. In a knockout, only slots whose entrants are known count.
std::optional<int> next_round_of(const Field& field, const Group& group);
std::optional<int> next_round_of(const Field& field);

/// What that round lacks, in every group. It fails only for want of a fresh Swiss pairing.
Result<std::vector<Fixture>> draw_missing(const Field& field, int round, std::uint64_t seed);

}  // namespace banzuke::tournament
