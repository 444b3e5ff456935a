#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "banzuke/formats/history/options.hpp"
#include "banzuke/formats/history/rows.hpp"

namespace banzuke::formats::history {

/// A heading without its case, spaces and punctuation.
std::string heading_key(std::string_view heading);

/// A file's headings, with those that `--columns` gave in place of their own.
class Header {
 public:
  /// Refuses a row that lacks a column of the map.
  static Result<Header> from(const Row& row, const ColumnMap& map);

  [[nodiscard]] std::size_t line() const { return line_; }
  /// As the file spells them.
  [[nodiscard]] const std::vector<std::string>& headings() const { return headings_; }
  /// As they are to be understood. Empty for a column that is ignored.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] bool is_mapped(std::size_t column) const { return mapped_[column]; }

  /// Every column with this key.
  [[nodiscard]] std::span<const std::size_t> all(const std::string& key) const;
  /// The column of the earliest key that has one, a mapped column before any other; or `no_column`.
  [[nodiscard]] std::size_t find(std::span<const std::string> keys) const;
  [[nodiscard]] std::size_t find(std::initializer_list<std::string> keys) const {
    return find(std::span(keys.begin(), keys.size()));
  }

  /// Refuses a mapped column that is not among those `used`.
  [[nodiscard]] Result<void> check_map_is_used(std::span<const std::size_t> used) const;
  /// Refuses a used column that has a twin which is not.
  [[nodiscard]] Result<void> check_no_twins(std::span<const std::size_t> used) const;
  /// `; columns not used: "City", "Note"`, or nothing.
  [[nodiscard]] std::string describe_unused(std::span<const std::size_t> used) const;
  /// `line 12, column "place"`, or the line alone for `no_column`.
  [[nodiscard]] std::string cell_name(std::size_t line, std::size_t column) const;

 private:
  std::size_t line_ = 0;
  std::vector<std::string> headings_;
  std::vector<std::string> names_;
  std::vector<bool> mapped_;
  std::map<std::string, std::vector<std::size_t>> by_key_;
};

/// How many of the map's headings a row has.
std::size_t count_mapped_headings(const Row& row, const ColumnMap& map);

}  // namespace banzuke::formats::history
