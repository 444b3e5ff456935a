#include <algorithm>
#include <map>

#include "banzuke/formats/history/numbers.hpp"
#include "banzuke/formats/history/unicode.hpp"
#include "banzuke/formats/history/xlsx/workbook.hpp"
#include "banzuke/formats/history/xlsx/xml.hpp"

namespace banzuke::formats::history::xlsx {
namespace {

constexpr std::size_t most_merges = 4'000'000;

struct Address {
  std::size_t row = 0;
  std::size_t column = 0;

  friend auto operator<=>(const Address&, const Address&) = default;
};

/// Reads `B12`. Columns count from 0 here, and rows from 1.
std::optional<Address> parse_address(std::string_view text) {
  std::size_t column = 0;
  for (; !text.empty() && is_ascii_letter(text[0]) && column <= most_columns;
       text.remove_prefix(1)) {
    column = column * 26 + (text[0] & 0x1f);
  }
  const std::optional<int> row = plain_digits(text);
  if (!row || column == 0 || column > most_columns) return std::nullopt;
  return Address{static_cast<std::size_t>(*row), column - 1};
}

/// The top cell of each range that is merged downward, with its last row. Sorted.
using Merges = std::vector<std::pair<Address, std::size_t>>;

class MergeReader final : public XmlReader {
 public:
  using XmlReader::XmlReader;
  Merges merges;

 private:
  void on_open(std::string_view name, Attributes attributes) override {
    if (name != "mergeCell") return;
    const std::string_view range = attributes["ref"];
    const auto top = parse_address(range.substr(0, range.find(':')));
    const auto bottom = parse_address(range.substr(range.find(':') + 1));
    if (top && bottom && bottom->row > top->row) merges.emplace_back(*top, bottom->row);
    if (merges.size() > most_merges) fail(damaged("it has too many merged cells"));
  }
};

/// Unpacking is several times quicker than parsing, and most sheets merge nothing.
Result<bool> may_have_merges(Archive::Part part) {
  constexpr std::string_view word = "mergeCell";
  std::string window(std::size_t{64} << 10, ' ');
  for (;;) {
    BANZUKE_ASSIGN(const std::size_t size, part.read(std::span(window).subspan(word.size())));
    if (size == 0) return false;
    const std::string_view text(window.data(), word.size() + size);
    if (text.find(word) != std::string_view::npos) return true;
    std::copy_n(window.begin() + static_cast<std::ptrdiff_t>(size), word.size(), window.begin());
  }
}

/// A sheet lists these after its cells, so they take a reading of their own.
Result<Merges> read_merges(Archive& archive, std::int64_t index) {
  BANZUKE_ASSIGN(Archive::Part part, archive.open_part(index));
  BANZUKE_ASSIGN(const bool has_any, may_have_merges(part));
  if (!has_any) return Merges{};
  BANZUKE_ASSIGN(part, archive.open_part(index));
  MergeReader reader(part);
  BANZUKE_TRY(reader.read());
  std::ranges::sort(reader.merges);
  return std::move(reader.merges);
}

class CellsReader final : public XmlReader {
 public:
  CellsReader(Archive::Part part, const Workbook& book, const Merges& merges)
      : XmlReader(std::move(part)), book_(book), merges_(merges) {}

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }

 private:
  void on_open(std::string_view name, Attributes attributes) override {
    text_.on_open(name);
    if (name == "c") {
      begin_cell(attributes);
    } else if (name == "row") {
      line_ = plain_digits(attributes["r"]).value_or(line_ + 1);
      cells_.clear();
      next_column_ = 0;
      row_bytes_ = 0;
    } else if (name == "f") {
      has_formula_ = true;
    }
  }

  void on_text(std::string_view text) override {
    text_.on_text(text);
    if (text_.size() > limits::history_line_bytes) fail(line_too_long(line_));
  }

  void on_close(std::string_view name) override {
    text_.on_close(name);
    if (name == "c") put(column_, value());
    if (name != "row" || cells_.empty()) return;
    fill_merged_cells();
    // A few bytes can stand for a long shared string, or for thousands of empty cells.
    sheet_bytes_ += row_bytes_ + cells_.size();
    if (sheet_bytes_ > book_.archive->limit()) return fail(unpacks_too_far(book_.archive->limit()));
    pause();
  }

  void begin_cell(Attributes attributes) {
    const std::string_view address = attributes["r"];
    column_ = address.empty() ? next_column_
                              : parse_address(address).value_or(Address{0, most_columns}).column;
    if (column_ >= most_columns) return fail(damaged("a cell is outside " + line_name(line_)));
    next_column_ = column_ + 1;
    type_ = attributes["t"];
    const std::size_t style = plain_digits(attributes["s"]).value_or(0);
    format_ = style < book_.formats.size() ? book_.formats[style] : NumberFormat{};
    has_formula_ = false;
  }

  std::string value() {
    std::string stored = text_.take();
    const bool is_number = type_.empty() || type_ == "n";
    // Programs that write a formula need not work it out, and it must not pass for an empty cell.
    if (stored.empty()) return has_formula_ && is_number ? "#UNCALCULATED!" : "";
    if (is_number) return shown(std::move(stored), format_, book_.day_zero);
    if (type_ == "b") return stored == "0" ? "false" : "true";
    if (type_ != "s") return stored;
    const std::size_t index = plain_digits(trimmed(stored)).value_or(-1);
    if (index >= book_.shared_ends.size()) {
      fail(damaged("the text of a cell on " + line_name(line_) + " is missing"));
      return {};
    }
    const std::size_t begin = index == 0 ? 0 : book_.shared_ends[index - 1];
    return book_.shared_text.substr(begin, book_.shared_ends[index] - begin);
  }

  void put(std::size_t column, std::string_view text) {
    row_bytes_ += text.size();
    if (row_bytes_ > limits::history_line_bytes) return fail(line_too_long(line_));
    text = trimmed(text);
    if (text.empty()) return;
    if (column >= cells_.size()) cells_.resize(column + 1);
    cells_[column] = text;
  }

  void fill_merged_cells() {
    std::erase_if(open_merges_, [&](const auto& merge) { return merge.second.first < line_; });
    for (const auto& [column, merge] : open_merges_) put(column, merge.second);
    for (; next_merge_ < merges_.size() && merges_[next_merge_].first.row <= line_; ++next_merge_) {
      const auto& [top, last_row] = merges_[next_merge_];
      if (top.row != line_ || top.column >= cells_.size() || cells_[top.column].empty()) continue;
      open_merges_[top.column] = {last_row, cells_[top.column]};
    }
  }

  const Workbook& book_;
  const Merges& merges_;
  std::size_t next_merge_ = 0;
  /// By column: the last row, and the text.
  std::map<std::size_t, std::pair<std::size_t, std::string>> open_merges_;
  std::size_t line_ = 0;
  std::vector<std::string> cells_;
  std::size_t row_bytes_ = 0;
  std::uint64_t sheet_bytes_ = 0;
  std::size_t column_ = 0;
  std::size_t next_column_ = 0;
  std::string type_;
  NumberFormat format_;
  bool has_formula_ = false;
  RichText text_;
};

class TabRows final : public RowSource {
 public:
  TabRows(std::shared_ptr<const Workbook> book, std::int64_t part,
          std::shared_ptr<const Merges> merges)
      : book_(std::move(book)), part_(part), merges_(std::move(merges)) {}

  Result<bool> next(Row& row) override {
    if (!reader_) {
      BANZUKE_ASSIGN(Archive::Part part, book_->archive->open_part(part_));
      reader_.emplace(std::move(part), *book_, *merges_);
    }
    BANZUKE_ASSIGN(const bool more, reader_->read());
    row.line = reader_->line();
    row.cells.assign(reader_->cells().begin(), reader_->cells().end());
    return more;
  }

 private:
  std::shared_ptr<const Workbook> book_;
  std::int64_t part_;
  std::shared_ptr<const Merges> merges_;
  std::optional<CellsReader> reader_;
};

}  // namespace

Result<OpenRows> open_tab(const std::shared_ptr<const Workbook>& book, const Tab& tab) {
  BANZUKE_ASSIGN(Merges found, read_merges(*book->archive, tab.part));
  return OpenRows(
      [book, part = tab.part, merges = std::make_shared<const Merges>(std::move(found))] {
        return std::make_unique<TabRows>(book, part, merges);
      });
}

}  // namespace banzuke::formats::history::xlsx
