#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace banzuke::formats::history {

/// A few warnings about names that were probably meant for one player: they differ only in case,
/// spacing, the width of their letters, the shape of an apostrophe or a final full stop.
std::vector<std::string> lookalike_warnings(std::span<const std::string_view> names);

}  // namespace banzuke::formats::history
