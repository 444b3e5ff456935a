#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "banzuke/base/result.hpp"

namespace banzuke::formats {

/// For less than 4 GiB.
std::string gzip(std::string_view bytes);

/// Refuses what is damaged, or would be larger than `most_bytes`.
Result<std::string> gunzip(std::string_view packed, std::size_t most_bytes);

}  // namespace banzuke::formats
