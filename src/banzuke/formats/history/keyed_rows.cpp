#include "banzuke/formats/history/keyed_rows.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/core.h>

#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

constexpr std::size_t most_keys = 1000;

struct Keys {
  std::size_t first_line = 0;
  std::vector<std::string> in_order;
  boost::unordered_flat_map<std::string, std::size_t> columns;
};

class Rows final : public RowSource {
 public:
  Rows(std::shared_ptr<const Keys> keys, std::unique_ptr<RecordSource> records)
      : keys_(std::move(keys)), records_(std::move(records)) {}

  Result<bool> next(Row& row) override {
    if (!std::exchange(gave_header_, true)) {
      row.line = keys_->first_line;
      row.cells.assign(keys_->in_order.begin(), keys_->in_order.end());
      return !row.cells.empty();
    }
    BANZUKE_ASSIGN(const bool more, records_->next(record_));
    if (!more) return false;
    row.line = record_.line;
    row.continues = record_.continues;
    row.cells.assign(keys_->in_order.size(), {});
    for (const auto& [key, value] : record_.values) {
      const auto column = keys_->columns.find(key);
      if (column == keys_->columns.end()) return invalid("", "changed while it was being read");
      row.cells[column->second] = trimmed(value);
    }
    return true;
  }

 private:
  std::shared_ptr<const Keys> keys_;
  std::unique_ptr<RecordSource> records_;
  Record record_;
  bool gave_header_ = false;
};

}  // namespace

Result<KeyedRows> keyed_rows(const OpenRecords& open_records) {
  const auto keys = std::make_shared<Keys>();
  KeyedRows rows{[=] { return std::make_unique<Rows>(keys, open_records()); }};
  const std::unique_ptr<RecordSource> records = open_records();
  std::size_t bytes = 0;
  for (Record record;;) {
    BANZUKE_ASSIGN(const bool more, records->next(record));
    if (!more) return rows;
    if (keys->first_line == 0) keys->first_line = record.line;
    rows.is_grouped |= record.continues;
    for (const auto& [key, value] : record.values) {
      if (!keys->columns.try_emplace(key, keys->in_order.size()).second) continue;
      keys->in_order.push_back(key);
      bytes += key.size();
      if (keys->in_order.size() > most_keys || bytes > limits::history_line_bytes) {
        return Error{ErrorCode::too_large, line_name(record.line),
                     fmt::format("the file is past the limit of {} different keys, in {} bytes",
                                 most_keys, limits::history_line_bytes)};
      }
    }
  }
}

bool TextCursor::refill() {
  piece_.clear();
  at_ = 0;
  for (bool more = true; more && piece_.empty();) {
    const Result<bool> read = text_.append_to(piece_);
    if (!read) {
      status_ = read.error();
      piece_.clear();
    }
    more = read && *read;
    if (line_ == 0 && piece_.starts_with(byte_order_mark)) piece_.erase(0, byte_order_mark.size());
  }
  return !piece_.empty();
}

}  // namespace banzuke::formats::history
