#pragma once

#include <cstdint>
#include <filesystem>

#include "banzuke/base/result.hpp"

namespace banzuke::bench {

/// Makes a database, unless it is there already, of named players who have each played twice this
/// month: as many matches as players.
Result<void> seed_database(const std::filesystem::path& path, std::int64_t players);

/// The same with so many matches among few players, so that each bears on nearly all that follow.
Result<void> seed_league(const std::filesystem::path& path, std::int64_t players,
                         std::int64_t matches);

/// Copies a closed database into a new data folder, and gives the copy's path. It is on disk by
/// then, so that no measurement waits behind it.
Result<std::filesystem::path> copy_database(const std::filesystem::path& database,
                                            const std::filesystem::path& folder);

}  // namespace banzuke::bench
