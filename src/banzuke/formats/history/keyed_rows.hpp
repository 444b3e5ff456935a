#pragma once

#include "banzuke/formats/history/encoding.hpp"
#include "banzuke/formats/history/rows.hpp"

// Formats in which every value carries its own heading.
namespace banzuke::formats::history {

struct Record {
  std::size_t line = 0;
  /// Of two values with one key, the later counts.
  std::vector<std::pair<std::string, std::string>> values;
  /// As in Row.
  bool continues = false;
};

class RecordSource {
 public:
  virtual ~RecordSource() = default;
  /// False at the end.
  virtual Result<bool> next(Record& record) = 0;
};

using OpenRecords = std::function<std::unique_ptr<RecordSource>()>;

struct KeyedRows {
  /// The first row holds every key that any record has.
  OpenRows open;
  /// Whether any record continues another.
  bool is_grouped = false;
};

/// Reads the records through once, for their keys.
Result<KeyedRows> keyed_rows(const OpenRecords& open_records);

bool looks_like_json(std::string_view start);
/// Objects, one after another or in one array. The members of an object within have keys such as
/// `skill.mu`. An array of objects under `players` gives a record for each.
std::unique_ptr<RecordSource> open_json(SeekableFile file, const Encoding& encoding);

bool looks_like_pgn(std::string_view start);
/// The tags of each game. `UTCDate` and `UTCTime` become its `Date`.
std::unique_ptr<RecordSource> open_pgn(SeekableFile file, const Encoding& encoding);

/// Text, a byte at a time, with its lines counted.
class TextCursor {
 public:
  TextCursor(SeekableFile file, const Encoding& encoding) : text_(std::move(file), encoding) {}

  /// False at the end, and after a failure.
  bool take(char& byte) {
    if (at_ == piece_.size() && !refill()) return false;
    byte = piece_[at_++];
    if (previous_ == '\n' || (previous_ == '\r' && byte != '\n')) ++line_;
    begins_line_ = previous_ == '\n' || previous_ == '\r';
    previous_ = byte;
    return true;
  }
  /// These are of the byte last taken.
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool begins_line() const { return begins_line_; }
  [[nodiscard]] const Result<void>& status() const { return status_; }

 private:
  bool refill();

  TextReader text_;
  std::string piece_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  char previous_ = '\n';
  bool begins_line_ = true;
  Result<void> status_;
};

}  // namespace banzuke::formats::history
