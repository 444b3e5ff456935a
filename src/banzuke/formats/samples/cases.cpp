#include "banzuke/formats/samples/cases.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "banzuke/base/limits.hpp"
#include "banzuke/formats/history/cell_reader.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::samples {
namespace {

constexpr std::size_t most_cells = 200'000;
constexpr std::size_t most_bytes = std::size_t{4} << 20;

/// Only signs that leave a number's size alone: `k` and `万` stay, and are refused.
constexpr auto currency_signs = std::to_array<std::string_view>(
    {"$", "€", "£", "¥", "\\", "usd", "eur", "gbp", "jpy", "coins", "coin", "chips", "points",
     "pts", "pt", "円", "点", "枚", "コイン"});

std::string plain(std::string_view cell) {
  if (history::plain_digits(cell)) return std::string(cell);
  std::string text = history::folded(cell);
  for (const std::string_view sign : currency_signs) boost::replace_all(text, sign, "");
  boost::replace_all(text, "\u2044", "/");  // as in a folded ⅓
  boost::replace_all(text, "、", ", ");
  boost::replace_all(text, " %", "%");
  std::ranges::replace(text, history::list_separator, ';');
  std::ranges::replace_if(text, [](char byte) { return byte >= '\t' && byte <= '\r'; }, ' ');
  std::string_view bare = history::trimmed(text);
  // These are how people keep a spreadsheet from taking 1/3 for a date.
  if (bare.starts_with('\'') || bare.starts_with('=')) bare.remove_prefix(1);
  return bare != "-" && history::is_blank(bare) ? std::string() : std::string(bare);
}

std::vector<std::string> split(std::string_view list, std::string_view separator) {
  std::vector<std::string> items;
  while (!list.empty() && items.size() <= limits::players_in_match) {
    const std::string_view item = list.substr(0, list.find(separator));
    list.remove_prefix(std::min(list.size(), item.size() + separator.size()));
    if (!history::trimmed(item).empty()) items.emplace_back(history::trimmed(item));
  }
  return items;
}

/// The items of a cell such as `9, 9, 5`. As `/` and `,` also occur inside numbers, a separator
/// that gives the `expected` count comes before any other.
std::vector<std::string> items_of(std::string_view list, std::size_t expected) {
  if ((list.starts_with('[') && list.ends_with(']')) ||
      (list.starts_with('(') && list.ends_with(')'))) {
    list = list.substr(1, list.size() - 2);
  }
  std::vector<std::string> likeliest = split(list, ";");
  for (const std::string_view separator :
       {";", "|", ", ", " / ", " - ", " : ", " ", ",", "/", ":", "・", "-"}) {
    if (separator == "-" && (list.starts_with('-') || list.find("--") != std::string_view::npos))
      break;
    std::vector<std::string> items = split(list, separator);
    if (items.size() == expected) return items;
    if (likeliest.size() < 2 && items.size() >= 2) likeliest = std::move(items);
  }
  return likeliest;
}

struct Line {
  Case cells;
  std::string case_id;
};

bool is_filled(const std::string& cell) { return !cell.empty() && cell != "-"; }

/// Whether a row is a remark or a total, and no part of any sample.
bool is_aside(const history::Row& row, const Line& line) {
  const auto has_a_digit = [](const std::string& cell) {
    return std::ranges::any_of(cell, history::is_digit);
  };
  // Beside a score, the word could be a player's name anywhere but in the column of cases.
  if (std::ranges::any_of(line.cells.scores, has_a_digit)) return history::says_total(line.case_id);
  return std::ranges::none_of(line.cells.payouts, is_filled) ||
         std::ranges::any_of(row.cells, history::says_total);
}

Result<std::vector<Line>> read_lines(const history::Sheet& sheet, const Headings& headings) {
  BANZUKE_ASSIGN(const std::unique_ptr<history::RowSource> body, sheet.open_body());
  std::vector<Line> lines;
  std::size_t cells = 0;
  std::size_t bytes = 0;
  for (history::Row row;;) {
    BANZUKE_ASSIGN(const bool more, body->next(row));
    if (!more) return lines;
    cells += headings.scores.size() + headings.payouts.size();
    for (const std::string_view cell : row.cells) bytes += cell.size() + 1;
    if (cells > most_cells || bytes > most_bytes) {
      return Error{ErrorCode::too_large, history::line_name(row.line),
                   fmt::format("is past the limit of {} cells of scores and payouts, or {} bytes",
                               most_cells, most_bytes)};
    }
    for (std::size_t column = headings.names.size(); column < row.cells.size(); ++column) {
      if (row[column].empty()) continue;
      return Error{ErrorCode::malformed, history::line_name(row.line),
                   "has more cells than the header; a list or a number that holds the separator "
                   "needs quotes"};
    }
    if (std::ranges::equal(row.cells, headings.names)) continue;
    Line line{{.line = row.line}, history::folded(row[headings.case_id])};
    for (const std::size_t column : headings.scores)
      line.cells.scores.push_back(plain(row[column]));
    for (const std::size_t column : headings.payouts)
      line.cells.payouts.push_back(plain(row[column]));
    std::string pot = plain(row[headings.pot]);
    if (is_filled(pot) && !pot.ends_with('%')) line.cells.pots.push_back(std::move(pot));
    if (!is_aside(row, line)) lines.push_back(std::move(line));
  }
}

/// The headings of the long form are those of a file of lists, so the cells have to tell.
bool has_one_row_a_player(const std::vector<Line>& lines, const Headings& headings) {
  if (headings.case_id == history::no_column || headings.scores.size() > 1 ||
      headings.payouts.size() > 1) {
    return false;
  }
  std::set<std::string_view> ids;
  std::size_t lists = 0;
  for (const Line& line : lines) {
    ids.insert(line.case_id);
    const std::string& score = line.cells.scores.front();
    const history::Readings number(score);
    if (!number.with_point && !number.with_comma && items_of(score, 0).size() > 1) ++lists;
  }
  return ids.size() < lines.size() && 2 * lists < lines.size();
}

/// A row without an id belongs to the case above it, as under a merged cell.
std::vector<Case> gather_players(std::vector<Line> lines) {
  std::vector<Case> cases;
  std::map<std::string, std::size_t> index_of;
  std::size_t current = 0;
  for (Line& line : lines) {
    if (!line.case_id.empty() || cases.empty()) {
      current = index_of.try_emplace(line.case_id, cases.size()).first->second;
    }
    if (current == cases.size()) cases.push_back({.line = line.cells.line});
    Case& sample = cases[current];
    sample.scores.push_back(std::move(line.cells.scores.front()));
    sample.payouts.push_back(std::move(line.cells.payouts.front()));
    for (std::string& pot : line.cells.pots) sample.pots.push_back(std::move(pot));
  }
  return cases;
}

/// Splits the lists, and drops the columns that a smaller table leaves blank.
Case spread_players(Case sample) {
  if (sample.scores.size() == 1) sample.scores = items_of(sample.scores.front(), 0);
  if (sample.payouts.size() == 1) {
    std::erase_if(sample.scores, std::not_fn(is_filled));
    sample.payouts = items_of(sample.payouts.front(), sample.scores.size());
    return sample;
  }
  sample.scores.resize(std::max(sample.scores.size(), sample.payouts.size()));
  for (std::size_t player = sample.payouts.size(); player-- > 0;) {
    if (is_filled(sample.scores[player]) || is_filled(sample.payouts[player])) continue;
    sample.scores.erase(sample.scores.begin() + static_cast<std::ptrdiff_t>(player));
    sample.payouts.erase(sample.payouts.begin() + static_cast<std::ptrdiff_t>(player));
  }
  return sample;
}

}  // namespace

Result<Cases> read_cases(const history::Sheet& sheet, const Headings& headings) {
  BANZUKE_ASSIGN(std::vector<Line> lines, read_lines(sheet, headings));
  if (has_one_row_a_player(lines, headings)) return Cases{gather_players(std::move(lines)), true};
  Cases cases;
  for (Line& line : lines) cases.all.push_back(spread_players(std::move(line.cells)));
  return cases;
}

}  // namespace banzuke::formats::samples
