#include "banzuke/formats/history/sheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/csv_rows.hpp"
#include "banzuke/formats/history/keyed_rows.hpp"
#include "banzuke/formats/history/numbers.hpp"
#include "banzuke/formats/history/unicode.hpp"
#include "banzuke/formats/history/xlsx/workbook.hpp"

namespace banzuke::formats::history {
namespace {

constexpr std::size_t rows_searched_for_header = 50;

/// Looks for a header in one reading of a file after another, and remembers the nearest miss.
class HeaderSearch {
 public:
  HeaderSearch(const HeaderTest& test, const ColumnMap& map) : test_(test), map_(map) {}

  /// Gives the sheet with its header, if that is among its rows from `first` to before `end`.
  std::optional<Sheet> find_in(Sheet sheet, std::size_t first = 0,
                               std::size_t end = rows_searched_for_header) {
    const std::unique_ptr<RowSource> rows = sheet.open_rows();
    Row row;
    for (std::size_t above = 0; above < (map_.replaces_header ? first + 1 : end); ++above) {
      const Result<bool> read = rows->next(row);
      if (!read) note_miss(1, read.error());
      if (!read || !*read) break;
      if (above < first) continue;
      const std::size_t known = map_.replaces_header
                                    ? row.cells.size() + 1
                                    : test_.count_known(row) + count_mapped_headings(row, map_);
      if (known < 2 && nearest_ && above > first) continue;
      const Result<void> taken = take_header(row, sheet);
      sheet.rows_above_body = map_.replaces_header ? above : above + 1;
      if (taken) return sheet;
      note_miss(known, taken.error());
    }
    return std::nullopt;
  }

  [[nodiscard]] Error nearest_miss() const { return nearest_.value_or(invalid("", "is empty")); }

 private:
  Result<void> take_header(const Row& row, Sheet& sheet) const {
    BANZUKE_ASSIGN(sheet.header, Header::from(row, map_));
    return test_.check(sheet);
  }

  void note_miss(std::size_t nearness, const Error& error) {
    if (nearest_ && nearness <= nearness_) return;
    nearness_ = nearness;
    nearest_ = error;
  }

  const HeaderTest& test_;
  const ColumnMap& map_;
  std::optional<Error> nearest_;
  std::size_t nearness_ = 0;
};

/// Where cells cannot slip, a short row is only short, and what is past the header is a note.
class FittedRows final : public RowSource {
 public:
  FittedRows(std::unique_ptr<RowSource> rows, std::size_t width)
      : rows_(std::move(rows)), width_(width) {}

  Result<bool> next(Row& row) override {
    do {
      BANZUKE_ASSIGN(const bool more, rows_->next(row));
      if (!more) return false;
      row.cells.resize(width_);
    } while (std::ranges::all_of(row.cells, &std::string_view::empty));
    return true;
  }

 private:
  std::unique_ptr<RowSource> rows_;
  std::size_t width_;
};

Result<std::vector<xlsx::Tab>> tabs_to_search(const xlsx::Workbook& book,
                                              const std::string& named) {
  std::vector<xlsx::Tab> tabs = book.tabs;
  if (named.empty()) {
    std::erase_if(tabs, [](const xlsx::Tab& tab) { return tab.hidden; });
    return tabs;
  }
  std::vector<std::string> names;
  for (const xlsx::Tab& tab : tabs) {
    if (folded(trimmed(tab.name)) == folded(trimmed(named))) return std::vector{tab};
    names.push_back(in_quotes(tab.name));
  }
  const std::size_t number = plain_digits(named).value_or(0);
  if (number >= 1 && number <= tabs.size()) return std::vector{tabs[number - 1]};
  return invalid("--sheet", fmt::format("the workbook has no sheet {}; it has {}", in_quotes(named),
                                        fmt::join(names, ", ")));
}

Result<Sheet> open_workbook(const SeekableFile& file, const Options& options,
                            HeaderSearch& search) {
  BANZUKE_ASSIGN(const auto book, xlsx::read_workbook(file, options.unpacked_bytes));
  BANZUKE_ASSIGN(const std::vector<xlsx::Tab> tabs, tabs_to_search(*book, options.sheet));
  std::optional<Sheet> sheet;
  std::vector<std::string> fitting;
  for (const xlsx::Tab& tab : tabs) {
    BANZUKE_ASSIGN(OpenRows rows, xlsx::open_tab(book, tab));
    auto found = search.find_in({.open_rows = std::move(rows),
                                 .format = "xlsx, sheet " + in_quotes(tab.name),
                                 .point_is_decimal = true,
                                 .is_typed = true,
                                 .day_zero = book->day_zero});
    if (!found) continue;
    sheet = std::move(found);
    fitting.push_back(in_quotes(tab.name));
  }
  if (!sheet) return search.nearest_miss();
  if (fitting.size() == 1) return *std::move(sheet);
  return invalid("", fmt::format("has several sheets that could be meant: {}; pass --sheet with "
                                 "one of them",
                                 fmt::join(fitting, ", ")));
}

std::string in_encoding(std::string_view kind, const Encoding& encoding) {
  return fmt::format("{} in {}{}", kind, encoding.name,
                     encoding.guessed ? " (a guess: --encoding sets it)" : "");
}

Result<Sheet> open_keyed(const OpenRecords& open_records, std::string format,
                         const Options& options, HeaderSearch& search) {
  if (options.columns.replaces_header) {
    return invalid("--columns", "this file names its columns, so give NAME=HEADING for each");
  }
  BANZUKE_ASSIGN(const KeyedRows rows, keyed_rows(open_records));
  auto sheet = search.find_in({.open_rows = rows.open,
                               .format = std::move(format),
                               .point_is_decimal = true,
                               .is_typed = true,
                               .is_grouped = rows.is_grouped},
                              0, 1);
  if (!sheet) return search.nearest_miss();
  return *std::move(sheet);
}

/// With no header to tell by, the separator is the one that most divides the first row.
char busiest_separator(std::string_view start, std::string_view separators) {
  start = trimmed(start);
  const std::string_view line = start.substr(0, start.find_first_of("\r\n"));
  return *std::ranges::max_element(separators, {},
                                   [&](char each) { return std::ranges::count(line, each); });
}

Result<Sheet> open_separated(const SeekableFile& file, const Encoding& encoding,
                             std::string_view start, const Options& options, HeaderSearch& search) {
  const std::optional<char> named = named_separator(start);
  std::string separators = named ? std::string(1, *named) : ",;\t|";
  if (options.columns.replaces_header) separators = busiest_separator(start, separators);
  for (const char separator : separators) {
    const std::string kind = separator == ','    ? "CSV"
                             : separator == '\t' ? "CSV with tabs"
                                                 : "CSV with " + in_quotes({&separator, 1});
    const auto open_rows = [=, wrap = options.quotes_wrap_cells] {
      return open_csv(file, encoding, separator, wrap);
    };
    auto sheet = search.find_in({.open_rows = open_rows,
                                 .format = in_encoding(kind, encoding),
                                 .point_is_decimal = separator == ','},
                                named ? 1 : 0);
    if (sheet) return *std::move(sheet);
  }
  return search.nearest_miss();
}

Result<Sheet> open_text(const SeekableFile& file, const Options& options, HeaderSearch& search) {
  if (!options.sheet.empty()) return invalid("--sheet", "the file is not a workbook");
  BANZUKE_ASSIGN(const Encoding encoding, detect_encoding(file, options.encoding));
  std::string start;
  BANZUKE_TRY(TextReader(file, encoding).append_to(start));
  if (start.starts_with(byte_order_mark)) start.erase(0, byte_order_mark.size());
  if (looks_like_json(start)) {
    return open_keyed([=] { return open_json(file, encoding); }, in_encoding("JSON", encoding),
                      options, search);
  }
  if (looks_like_pgn(start)) {
    return open_keyed([=] { return open_pgn(file, encoding); }, in_encoding("PGN", encoding),
                      options, search);
  }
  return open_separated(file, encoding, start, options, search);
}

}  // namespace

Result<std::unique_ptr<RowSource>> Sheet::open_body() const {
  std::unique_ptr<RowSource> rows = open_rows();
  Row row;
  for (std::size_t above = 0; above < rows_above_body; ++above) BANZUKE_TRY(rows->next(row));
  if (is_typed) rows = std::make_unique<FittedRows>(std::move(rows), header.headings().size());
  return rows;
}

Result<void> Sheet::scan(const std::vector<std::size_t>& columns,
                         const std::function<bool(std::string_view)>& visit) const {
  BANZUKE_ASSIGN(const std::unique_ptr<RowSource> rows, open_body());
  for (Row row;;) {
    BANZUKE_ASSIGN(const bool more, rows->next(row));
    if (!more) return {};
    for (const std::size_t column : columns) {
      if (!row[column].empty() && !visit(row[column])) return {};
    }
  }
}

Result<Sheet> open_sheet(std::FILE* file, const Options& options, const HeaderTest& test) {
  BANZUKE_ASSIGN(const SeekableFile bytes, SeekableFile::from(file));
  std::string start;
  BANZUKE_TRY(bytes.append_piece(0, start));
  if (start.starts_with("\xd0\xcf\x11\xe0")) {
    return Error{
        ErrorCode::malformed, "",
        "is an xls workbook, or one with a password; save it as xlsx with none, or as CSV"};
  }
  if (start.starts_with("\x1f\x8b")) {
    return Error{ErrorCode::malformed, "", "is compressed; pass it through gunzip first"};
  }
  HeaderSearch search(test, options.columns);
  Result<Sheet> sheet = start.starts_with("PK\x03\x04") ? open_workbook(bytes, options, search)
                                                        : open_text(bytes, options, search);
  if (sheet && options.columns.replaces_header) sheet->format += ", with no header";
  return sheet;
}

}  // namespace banzuke::formats::history
