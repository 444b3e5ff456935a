#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "banzuke/service/store.hpp"

// A commit on its way to another node: the parts of it that a view and its listeners follow. It is
// kept for minutes, and only a build with the same structs reads it.
namespace banzuke::service {

std::string encode_commit(const Changes& changes);
/// Unset if it is not of this build.
std::optional<Changes> decode_commit(std::string_view bytes);

}  // namespace banzuke::service
