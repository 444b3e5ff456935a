#include "banzuke/formats/history/header.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/numbers.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

std::size_t column_headed(const Row& row, const std::string& heading) {
  auto found = std::ranges::find(row.cells, heading);
  if (const std::string key = heading_key(heading); found == row.cells.end() && !key.empty()) {
    found = std::ranges::find(row.cells, key, heading_key);
  }
  if (found != row.cells.end()) return found - row.cells.begin();
  const std::size_t number = plain_digits(heading).value_or(0);
  return number >= 1 && number <= row.cells.size() ? number - 1 : no_column;
}

bool is_among(std::span<const std::size_t> columns, std::size_t column) {
  return std::ranges::find(columns, column) != columns.end();
}

}  // namespace

std::string heading_key(std::string_view heading) {
  std::string key = folded(heading);
  std::erase_if(
      key, [](char byte) { return is_ascii(byte) && !is_ascii_letter(byte) && !is_digit(byte); });
  return key;
}

Result<Header> Header::from(const Row& row, const ColumnMap& map) {
  if (row.cells.size() > most_columns) {
    return Error{ErrorCode::too_large, line_name(row.line),
                 fmt::format("has more than the limit of {} columns", most_columns)};
  }
  Header header;
  header.line_ = row.line;
  if (map.replaces_header) {
    for (const ColumnName& column : map.names) header.headings_.push_back(column.name);
    header.headings_.resize(std::max(map.names.size(), row.cells.size()));
  } else {
    header.headings_.assign(row.cells.begin(), row.cells.end());
  }
  header.names_ = header.headings_;
  header.mapped_.resize(header.names_.size());
  for (std::size_t index = 0; index < map.names.size(); ++index) {
    const auto& [name, heading] = map.names[index];
    const std::size_t column = map.replaces_header ? index : column_headed(row, heading);
    if (column == no_column) {
      return invalid(line_name(row.line), "the header has no column " + in_quotes(heading) +
                                              ", which --columns names; it takes NAME=HEADING, "
                                              "with the file's own heading second");
    }
    if (header.mapped_[column]) return invalid("--columns", in_quotes(heading) + " is named twice");
    header.mapped_[column] = true;
    header.names_[column] = heading_key(name) == "ignore" ? "" : name;
  }
  // Mapped columns come first, and keep out those that only happen to have the same heading.
  for (const bool mapped : {true, false}) {
    for (std::size_t column = 0; column < header.names_.size(); ++column) {
      if (header.mapped_[column] != mapped) continue;
      std::vector<std::size_t>& alike = header.by_key_[heading_key(header.names_[column])];
      if (alike.empty() || header.mapped_[alike[0]] == mapped) {
        alike.push_back(column);
      } else {
        header.names_[column].clear();
      }
    }
  }
  return header;
}

std::span<const std::size_t> Header::all(const std::string& key) const {
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? std::span<const std::size_t>() : found->second;
}

std::size_t Header::find(std::span<const std::string> keys) const {
  std::size_t earliest = no_column;
  for (const std::string& key : keys) {
    const std::span<const std::size_t> columns = all(key);
    if (columns.empty()) continue;
    if (mapped_[columns[0]]) return columns[0];
    if (earliest == no_column) earliest = columns[0];
  }
  return earliest;
}

Result<void> Header::check_map_is_used(std::span<const std::size_t> used) const {
  for (std::size_t column = 0; column < names_.size(); ++column) {
    if (!mapped_[column] || names_[column].empty() || is_among(used, column)) continue;
    return invalid("--columns", in_quotes(names_[column]) +
                                    " is no usual heading, or does not go with the other columns");
  }
  return {};
}

Result<void> Header::check_no_twins(std::span<const std::size_t> used) const {
  for (const auto& [key, alike] : by_key_) {
    const auto is_used = [&](std::size_t column) { return is_among(used, column); };
    if (alike.size() < 2 || !is_used(alike[0]) || std::ranges::all_of(alike, is_used)) continue;
    return invalid(cell_name(line_, alike[0]),
                   fmt::format("there are two columns of this name; --columns ignore={} leaves "
                               "out the second",
                               alike[1] + 1));
  }
  return {};
}

std::string Header::describe_unused(std::span<const std::size_t> used) const {
  constexpr std::size_t most_listed = 6;
  std::string text;
  std::size_t unused = 0;
  for (std::size_t column = 0; column < headings_.size(); ++column) {
    if (headings_[column].empty() || mapped_[column] || is_among(used, column)) continue;
    if (++unused > most_listed) continue;
    text += (unused == 1 ? "; columns not used: " : ", ") + in_quotes(headings_[column]);
  }
  return unused > most_listed ? fmt::format("{} and {} more", text, unused - most_listed) : text;
}

std::string Header::cell_name(std::size_t line, std::size_t column) const {
  if (column == no_column) return line_name(line);
  const std::string& heading = headings_[column];
  return line_name(line) + ", column " +
         (heading.empty() ? std::to_string(column + 1) : in_quotes(heading));
}

std::size_t count_mapped_headings(const Row& row, const ColumnMap& map) {
  return std::ranges::count_if(map.names, [&](const ColumnName& column) {
    return column_headed(row, column.heading) != no_column;
  });
}

}  // namespace banzuke::formats::history
