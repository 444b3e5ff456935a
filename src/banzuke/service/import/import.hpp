#pragma once

#include <cstddef>
#include <cstdio>
#include <limits>
#include <string>

#include "banzuke/formats/history/options.hpp"
#include "banzuke/service/corrections/correct.hpp"
#include "banzuke/service/import/import_report.hpp"

// The way in to this folder. A history passes through these steps, each in a file of its own:
//
//   file_matches, ladder_matches -> plan, with alignment -> import_history -> imported
//   both sides, checked             what differs            and corrections   one transaction
namespace banzuke::service {

struct ImportRequest {
  std::string ladder;
  formats::history::Options reading;
  /// The file holds starting ratings, and no matches.
  bool ratings = false;
  bool sync = false;
  bool dry_run = false;
  /// Empty, the file is known by the matches that it shares with earlier ones.
  std::string source;
  std::string actor;
  /// Whether it may name players whom the server knew before, perhaps from other ladders.
  bool names_anyone = true;
  /// Counting a player once for each of their matches.
  std::size_t most_players = std::numeric_limits<std::size_t>::max();
};

/// What is wrong with a request, whatever its file.
Result<void> check_request(const ImportRequest& request);

/// On a thread that may wait. A refused file changes nothing. After a stop or a failure of the
/// store, the same import again does what is left.
Result<ImportReport> import_file(std::FILE* file, const ImportRequest& request, Workshop& workshop);

// Its two kinds.
Result<ImportReport> import_history(std::FILE* file, const ImportRequest& request,
                                    const LadderPointer& ladder, Workshop& workshop);
Result<ImportReport> import_ratings(std::FILE* file, const ImportRequest& request,
                                    const LadderPointer& ladder, Workshop& workshop);

Error too_many_players(const ImportRequest& request);

}  // namespace banzuke::service
