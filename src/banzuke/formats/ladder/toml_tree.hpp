#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "banzuke/formats/ladder_file.hpp"

namespace banzuke::formats::ladder {

/// A TOML value and where it was written.
struct Node {
  enum class Kind : std::uint8_t { table, list, string, integer, decimal, boolean, date };

  Kind kind = Kind::table;
  int line = 1;
  /// Its key, in a table.
  std::string key;
  /// A string's contents, or the spelling of a number, a boolean or a date.
  std::string text;
  std::int64_t integer = 0;
  /// Set for both kinds of number.
  double number = 0;
  /// In the file's order.
  std::vector<Node> children;
};

/// The root table, or why the text is not TOML.
std::variant<Node, Fault> parse_toml(std::string_view text);

}  // namespace banzuke::formats::ladder
