#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "banzuke/base/result.hpp"
#include "banzuke/ladder/rules.hpp"
#include "banzuke/tournament/format.hpp"

namespace banzuke::tournament {

/// `stages[index].member`.
std::string stage_field(int index, std::string_view member);

/// A value that is unset passes.
Result<void> check_range(std::string field, std::optional<int> value, int least, int most);

/// Fills in what a stage leaves to the ladder, and checks it alone. Fields are those within it.
Result<void> fit_stage(Stage& stage, const MatchRules& match);

}  // namespace banzuke::tournament
