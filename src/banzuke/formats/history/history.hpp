#pragma once

#include <cstddef>
#include <cstdio>
#include <string>

#include "banzuke/base/result.hpp"
#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/history/options.hpp"
#include "banzuke/match/report.hpp"

// The way in to this folder. A file passes through these steps, each in a file of its own:
//
//   seekable_file -> csv_rows, keyed_rows or xlsx -> sheet, columns -> record_reader -> forms
//   bytes            Rows of UTF-8                   a header          values           matches
//
// and then through order_watch or, where that fails, sorted_matches. Another file format is a
// RowSource that open_sheet chooses; another layout is a Form, with its headings and its reader.
namespace banzuke::formats::history {

/// Where a match is in its file.
struct Origin {
  /// Of its first row.
  std::size_t line = 0;
  /// The file gave it no id, so it is numbered by its position, which an edit or a sort changes.
  bool id_is_made_up = false;
};

/// How far the ids that a file gives tell its matches apart.
enum class Ids : std::uint8_t {
  /// It gives none.
  none,
  unique,
  /// They start again: an id names matches on different dates.
  per_date,
  /// An id names two matches of one date, or with no date.
  repeated,
};

/// Takes a history's matches in the order in which they are to be rated, on the caller's thread.
class Sink {
 public:
  virtual ~Sink() = default;
  /// Called before each `take`.
  virtual void next_is_from(const Origin& /*origin*/) {}
  /// The report lasts for the call. A refusal's field, such as `players[1].place`, is turned into
  /// the line and column that it came from.
  virtual Result<void> take(const Report& report) = 0;
  /// Forget every match so far: the file has turned out to need sorting. Called at most once.
  virtual void start_over() = 0;
};

struct Summary {
  std::size_t matches = 0;
  /// Fixtures with no result yet, which were skipped.
  std::size_t unplayed = 0;
  /// Past the first 50,000 ids, a repeat is found only of one of those, or of the one before.
  Ids ids = Ids::none;
  /// What the file was taken to be, in one line for people.
  std::string description;
};

/// Reads a whole history, from a file, a pipe or a stream in memory. Dates without an offset are in
/// `calendar`'s zone. A file in date order is streamed, and any other is loaded. After an error,
/// whatever the sink took is to be dropped.
Result<Summary> read_history(std::FILE* file, const Calendar& calendar, const Options& options,
                             Sink& sink);

}  // namespace banzuke::formats::history
