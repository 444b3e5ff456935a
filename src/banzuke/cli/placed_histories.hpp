#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "banzuke/analysis/placed_history.hpp"
#include "banzuke/cli/history_argument.hpp"

// What `evaluate` and `tune` share.
namespace banzuke::cli {

struct NamedRules {
  std::string name;
  Rules rules;
};

/// Reads a history once, and places it under each ladder. Dates are in the first one's time zone.
/// If `reports` is given, it gets the matches as the file has them.
Result<std::vector<analysis::PlacedHistory>> read_placed(const HistoryArgument& history,
                                                         std::span<const NamedRules> ladders,
                                                         std::vector<Report>* reports = nullptr);

/// Such as `the last 30 of 100 matches, less 9 in which every side tied`.
std::string describe_scored(analysis::Stretch stretch, std::size_t scored);

}  // namespace banzuke::cli
