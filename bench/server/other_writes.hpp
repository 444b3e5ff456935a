#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "server/servers.hpp"

namespace banzuke::bench {

/// Posts results one after another until told to stop, and gives how long each took.
Result<std::vector<double>> keep_playing(const RunningServer& banzuke, std::int64_t players,
                                         std::int64_t& played,
                                         const std::function<bool()>& goes_on);

void print_waits(std::string_view when, const std::vector<double>& waits_ms);

}  // namespace banzuke::bench
