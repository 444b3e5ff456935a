#include "banzuke/formats/history/csv_rows.hpp"

#include <algorithm>
#include <array>

#include <csv.h>

#include "banzuke/base/limits.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// libcsv, for one row at a time.
class QuotedRow {
 public:
  QuotedRow(char separator, unsigned char options) {
    csv_init(&parser_, options);
    csv_set_delim(&parser_, separator);
    csv_set_blk_size(&parser_, 4096);
  }
  ~QuotedRow() { csv_free(&parser_); }
  QuotedRow(const QuotedRow&) = delete;
  QuotedRow& operator=(const QuotedRow&) = delete;

  /// Takes a line with its end, and says whether that completed a row.
  bool feed(std::string_view line) {
    if (complete_) {
      text_.clear();
      cell_ends_.clear();
      complete_ = false;
    }
    csv_parse(&parser_, line.data(), line.size(), on_cell, on_row, this);
    return complete_;
  }

  [[nodiscard]] bool failed() { return csv_error(&parser_) != CSV_SUCCESS; }

  void cells_into(std::vector<std::string_view>& cells) const {
    cells.clear();
    std::size_t from = 0;
    for (const std::size_t end : cell_ends_) {
      cells.push_back(trimmed(std::string_view(text_).substr(from, end - from)));
      from = end;
    }
  }

 private:
  static void on_cell(void* bytes, std::size_t size, void* self) {
    auto& row = *static_cast<QuotedRow*>(self);
    row.text_.append(static_cast<const char*>(bytes), size);
    row.cell_ends_.push_back(row.text_.size());
  }
  static void on_row(int /*terminator*/, void* self) {
    static_cast<QuotedRow*>(self)->complete_ = true;
  }

  csv_parser parser_{};
  std::string text_;
  std::vector<std::size_t> cell_ends_;
  bool complete_ = false;
};

/// libcsv neither counts lines nor bounds them, so lines are found here. One whose quotes only wrap
/// whole cells is split on the way, with no copy; the others go to libcsv.
class CsvRows final : public RowSource {
 public:
  CsvRows(SeekableFile file, const Encoding& encoding, char separator, bool quotes_wrap_cells)
      : text_(std::move(file), encoding),
        separator_(separator),
        lax_(separator, 0),
        strict_(separator, CSV_STRICT) {
    for (const unsigned char byte : {separator, '\r', '\n'}) is_special_[byte] = true;
    is_special_['"'] = quotes_wrap_cells;
  }

  Result<bool> next(Row& row) override {
    do {
      if (at_ == whole_lines_end_) {
        BANZUKE_TRY(refill());
        if (at_ == whole_lines_end_) return false;
      }
      row.line = line_;
      if (!split_plain_line(row.cells)) BANZUKE_TRY(read_quoted_row(row));
    } while (std::ranges::all_of(row.cells, &std::string_view::empty));
    return true;
  }

 private:
  /// Buffers at least one whole line, unless the file has ended.
  Result<void> refill() {
    buffer_.erase(0, at_);
    at_ = whole_lines_end_ = 0;
    while (whole_lines_end_ == 0 && !ended_) {
      BANZUKE_ASSIGN(const bool more, text_.append_to(buffer_));
      ended_ = !more;
      if (ended_) buffer_ += '\n';
      if (line_ == 1 && buffer_.starts_with(byte_order_mark)) {
        buffer_.erase(0, byte_order_mark.size());
      }
      // Only the first line can be longer than the piece that was just read.
      if (std::min(buffer_.find_first_of("\r\n"), buffer_.size()) > limits::history_line_bytes) {
        return line_too_long(line_);
      }
      // A last CR waits, as its LF may be in the next piece.
      std::string_view settled = buffer_;
      if (settled.ends_with('\r')) settled.remove_suffix(1);
      whole_lines_end_ = settled.find_last_of("\r\n") + 1;
    }
    return {};
  }

  void pass_line_end(std::size_t end) {
    at_ = end + (buffer_[end] == '\r' && buffer_[end + 1] == '\n' ? 2 : 1);
    ++line_;
  }

  /// False, with the line left unread, if it holds a quote that does more than wrap a cell.
  bool split_plain_line(std::vector<std::string_view>& cells) {
    cells.clear();
    for (const char* cell = buffer_.data() + at_;;) {
      const char* end = cell;
      while (!is_special_[static_cast<unsigned char>(*end)]) ++end;
      std::string_view text(cell, end);
      if (*end == '"') {
        if (end != cell) return false;
        do ++end;
        while (!is_special_[static_cast<unsigned char>(*end)] || *end == separator_);
        if (*end != '"') return false;
        text = {cell + 1, end++};
        if (*end == '"' || !is_special_[static_cast<unsigned char>(*end)]) return false;
      }
      text = trimmed(text);
      cells.emplace_back(text.data(), text.size());
      if (*end != separator_) {
        pass_line_end(end - buffer_.data());
        return true;
      }
      cell = end + 1;
    }
  }

  std::string_view take_line() {
    const std::size_t from = at_;
    std::size_t end = from;
    while (buffer_[end] != '\n' && buffer_[end] != '\r') ++end;
    pass_line_end(end);
    return std::string_view(buffer_).substr(from, at_ - from);
  }

  /// Lax parsing allows a quote inside a name, but would swallow the rows after an unclosed one.
  /// So from where a cell runs past its line, the row also has to satisfy the strict parser.
  Result<void> read_quoted_row(Row& row) {
    std::string_view line = take_line();
    bool complete = lax_.feed(line);
    if (!complete) strict_.feed("\"");
    for (std::size_t bytes = line.size(); !complete; bytes += line.size()) {
      if (at_ == whole_lines_end_) BANZUKE_TRY(refill());
      if (at_ == whole_lines_end_ || bytes > limits::history_line_bytes) return unclosed(row);
      line = take_line();
      complete = lax_.feed(line);
      if (strict_.feed(line) != complete || strict_.failed()) return unclosed(row);
    }
    lax_.cells_into(row.cells);
    return {};
  }

  static Error unclosed(const Row& row) {
    return Error{ErrorCode::malformed, line_name(row.line),
                 "a quote opens a cell and is not closed; close it, and write any quote within it "
                 "twice; or pass --quotes text if the file's quotes are part of its names"};
  }

  TextReader text_;
  char separator_;
  std::array<bool, 256> is_special_{};
  QuotedRow lax_;
  QuotedRow strict_;
  std::string buffer_;
  std::size_t at_ = 0;
  std::size_t whole_lines_end_ = 0;
  std::size_t line_ = 1;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<RowSource> open_csv(SeekableFile file, const Encoding& encoding, char separator,
                                    bool quotes_wrap_cells) {
  return std::make_unique<CsvRows>(std::move(file), encoding, separator, quotes_wrap_cells);
}

std::optional<char> named_separator(std::string_view start) {
  const std::string_view line = start.substr(0, start.find_first_of("\r\n"));
  const bool named = line.size() == 5 && folded(line).starts_with("sep=") && line[4] != '"';
  return named ? std::optional(line[4]) : std::nullopt;
}

}  // namespace banzuke::formats::history
