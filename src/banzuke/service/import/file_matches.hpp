#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "banzuke/service/import/import.hpp"

namespace banzuke::service {

struct FileMatch {
  /// Its id is the one that it would have on the ladder, or empty if the file gives none.
  Report report;
  std::size_t line = 0;
};

struct FileMatches {
  /// In the order in which they are to be rated.
  std::vector<FileMatch> matches;
  std::string description;
};

/// Reads a whole history, and refuses what the ladder's rules would.
Result<FileMatches> read_file_matches(std::FILE* file, const ImportRequest& request,
                                      const Ladder& ladder);

}  // namespace banzuke::service
