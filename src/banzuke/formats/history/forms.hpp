#pragma once

#include <memory>

#include "banzuke/formats/history/match_source.hpp"
#include "banzuke/formats/history/record_reader.hpp"

// The readers of each Form. Each takes records that stand at their first row.
namespace banzuke::formats::history {

/// Gives each run of rows with one id and date as a match, though more of its rows may come later.
std::unique_ptr<MatchSource> read_long_form(RecordReader& records, const Table& table,
                                            const Options& options);

/// Gives each row as a match. A row with no outcome at all is a fixture: it is skipped, and
/// counted in `unplayed`.
std::unique_ptr<MatchSource> read_match_rows(RecordReader& records, const Table& table,
                                             std::size_t& unplayed);

}  // namespace banzuke::formats::history
