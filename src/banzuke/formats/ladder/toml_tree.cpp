#include "banzuke/formats/ladder/toml_tree.hpp"

#include <algorithm>
#include <sstream>

#include <toml++/toml.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/ladder/toml_guard.hpp"

namespace banzuke::formats::ladder {
namespace {

/// Finds how a decimal was written, since the double that toml++ gives has lost digits.
class Spellings {
 public:
  explicit Spellings(std::string_view text) {
    for (const char byte : text) {
      // Columns count characters, so only the first byte of each is kept.
      if ((static_cast<unsigned char>(byte) & 0xc0) != 0x80) characters_ += byte;
      if (byte == '\n') line_starts_.push_back(characters_.size());
    }
  }

  [[nodiscard]] std::string at(toml::source_position position) const {
    const std::size_t from = line_starts_.at(position.line - 1) + position.column - 1;
    std::string word =
        characters_.substr(from, characters_.find_first_of(" \t\r\n,]}#", from) - from);
    std::erase(word, '_');
    return word;
  }

 private:
  std::string characters_;
  std::vector<std::size_t> line_starts_{0};
};

Node convert(const toml::node& source, const Spellings& spellings);

std::vector<Node> entries_of(const toml::table& table, const Spellings& spellings) {
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, value] : table) entries.emplace_back(&key, &value);
  std::ranges::sort(entries, [](const auto& a, const auto& b) {
    return a.first->source().begin < b.first->source().begin;
  });
  std::vector<Node> nodes;
  for (const auto& [key, value] : entries) {
    nodes.push_back(convert(*value, spellings));
    nodes.back().key = key->str();
  }
  return nodes;
}

Node convert(const toml::node& source, const Spellings& spellings) {
  Node node;
  node.line = std::max(1, static_cast<int>(source.source().begin.line));
  if (const auto* table = source.as_table()) {
    node.children = entries_of(*table, spellings);
  } else if (const auto* list = source.as_array()) {
    node.kind = Node::Kind::list;
    for (const toml::node& item : *list) node.children.push_back(convert(item, spellings));
  } else if (const auto* string = source.as_string()) {
    node.kind = Node::Kind::string;
    node.text = string->get();
  } else if (const auto* integer = source.as_integer()) {
    node.kind = Node::Kind::integer;
    node.integer = integer->get();
    node.number = static_cast<double>(node.integer);
    node.text = std::to_string(node.integer);
  } else if (const auto* decimal = source.as_floating_point()) {
    node.kind = Node::Kind::decimal;
    node.number = decimal->get();
    node.text = spellings.at(source.source().begin);
  } else if (const auto* boolean = source.as_boolean()) {
    node.kind = Node::Kind::boolean;
    node.text = boolean->get() ? "true" : "false";
  } else {
    node.kind = Node::Kind::date;
    std::ostringstream spelling;
    source.visit([&](const auto& value) { spelling << value; });
    node.text = spelling.str();
  }
  return node;
}

Fault fault_of(const toml::parse_error& error, int last_line) {
  constexpr std::size_t longest = 400;
  constexpr std::string_view preamble = "Error ";
  std::string_view reason = error.description();
  if (reason.starts_with(preamble)) reason.remove_prefix(preamble.size());
  // The reason repeats some of the input, which may hold anything.
  const bool printable = static_cast<bool>(check_text({}, reason, longest));
  return {std::clamp(static_cast<int>(error.source().begin.line), 1, last_line),
          {},
          "not TOML: " + (printable ? std::string(reason) : in_quotes(reason))};
}

}  // namespace

std::variant<Node, Fault> parse_toml(std::string_view text) {
  std::string lines(text);
  if (!lines.ends_with('\n')) lines += '\n';
  if (auto fault = guard_toml(lines)) return *std::move(fault);
  try {
    return convert(toml::parse(lines), Spellings(lines));
  } catch (const toml::parse_error& error) {
    return fault_of(error, static_cast<int>(std::ranges::count(lines, '\n')));
  }
}

}  // namespace banzuke::formats::ladder
