#pragma once

#include <optional>

#include "banzuke/formats/calendar.hpp"
#include "banzuke/service/rows.hpp"

namespace banzuke::service {

/// The first that has not ended. Those that were over before the rules were applied never ran, and
/// are passed over. An archived ladder has none.
std::optional<Season> next_season(const LadderRow& ladder, const Rules& rules,
                                  const formats::Calendar& zone);

}  // namespace banzuke::service
