#include "banzuke/formats/ladder/toml_guard.hpp"

#include <algorithm>
#include <string>

#include <boost/nowide/utf/utf.hpp>
#include <fmt/core.h>

#include "banzuke/base/text.hpp"

namespace banzuke::formats::ladder {
namespace {

namespace utf = boost::nowide::utf;

constexpr std::size_t most_depth = 16;
constexpr std::size_t most_tables = 10'000;
constexpr std::size_t longest_bare_value = 100;

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool starts_key(char byte) {
  return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         byte == '_' || byte == '-' || byte == '"' || byte == '\'';
}

bool ends_value(char byte) {
  return std::string_view(" \t\r\n,]}#").find(byte) != std::string_view::npos;
}

Fault fault_at(std::string_view text, std::size_t offset, std::string message) {
  const auto breaks = std::ranges::count(text.substr(0, offset), '\n');
  return {static_cast<int>(breaks) + 1, {}, std::move(message)};
}

std::optional<Fault> check_encoding(std::string_view text) {
  for (auto at = text.begin(); at != text.end();) {
    const auto offset = static_cast<std::size_t>(at - text.begin());
    const utf::code_point point = utf::utf_traits<char>::decode(at, text.end());
    if (point == utf::illegal || point == utf::incomplete || point == 0) {
      return fault_at(text, offset, "this line is not UTF-8 text; save the file as UTF-8");
    }
  }
  return std::nullopt;
}

/// Follows just enough of TOML to tell keys, values, strings and comments apart.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  std::optional<Fault> run() {
    while (at_ < text_.size() && !fault_) step();
    return fault_;
  }

 private:
  void step() {
    const char byte = text_[at_];
    if (byte == '#') {
      at_ = text_.find('\n', at_);
    } else if (byte == '"' || byte == '\'') {
      skip_string(byte);
    } else if (!is_ascii(byte)) {
      refuse_letter();
    } else if (byte == '[' && !in_value_ && open_.empty()) {
      start_header();
    } else if (in_value_ && (starts_key(byte) || byte == '+' || byte == '.')) {
      skip_bare_value();
    } else {
      punctuation(byte);
      ++at_;
    }
  }

  void punctuation(char byte) {
    if (byte == '=') {
      in_value_ = true;
      key_dots_ = 0;
    } else if (byte == '\n' && open_.empty()) {
      in_value_ = false;
      key_dots_ = 0;
    } else if (byte == '.') {
      count_table();
      if (++key_dots_ >= most_depth) refuse(fmt::format("a key has over {} parts", most_depth));
    } else if (byte == '[' || byte == '{') {
      open_ += byte;
      in_value_ = byte == '[';
      if (open_.size() > most_depth) refuse(fmt::format("brackets are over {} deep", most_depth));
    } else if (byte == ',') {
      in_value_ = !open_.ends_with('{');
    } else if (byte == '}' && open_.ends_with('[')) {
      refuse("found } where a list needs its ]");
    } else if ((byte == ']' || byte == '}') && !open_.empty()) {
      open_.pop_back();
      in_value_ = true;
    }
  }

  void start_header() {
    count_table();
    at_ = text_.find_first_not_of(" \t", at_ + (text_[at_ + 1] == '[' ? 2 : 1));
    if (is_ascii(text_[at_]) && !starts_key(text_[at_])) refuse("[ must start a section's name");
  }

  void skip_bare_value() {
    const std::size_t from = at_;
    while (is_ascii(text_[at_]) && !ends_value(text_[at_])) ++at_;
    if (at_ - from > longest_bare_value) {
      refuse(fmt::format("a value without quotes is over {} characters long", longest_bare_value));
    } else if (text_.substr(from, at_ - from).find(':') != std::string_view::npos) {
      refuse(R"(a time of day needs quotes, as text does, and a duration is like "1m30s")");
    } else if (text_[at_] == ' ' && is_digit(text_[at_ + 1])) {
      refuse("a space splits this value; remove it, or add the missing comma or quotes");
    }
  }

  void skip_string(char quote) {
    const std::string triple(3, quote);
    const bool multiline = text_.substr(at_).starts_with(triple);
    const std::string_view delimiter = std::string_view(triple).substr(0, multiline ? 3 : 1);
    const std::size_t from = at_;
    at_ += delimiter.size();
    while (!text_.substr(at_).starts_with(delimiter)) {
      if (at_ + 1 >= text_.size() || (!multiline && text_[at_] == '\n')) {
        at_ = from;
        refuse(fmt::format("a string lacks its closing {}", delimiter));
        return;
      }
      if (quote == '"' && text_[at_] == '\\') skip_escape();
      ++at_;
    }
    at_ += delimiter.size();
    // Up to two more quotes still belong to a multi-line string.
    for (int extra = 0; multiline && extra < 2 && text_[at_] == quote; ++extra) ++at_;
  }

  void skip_escape() {
    const std::size_t next = text_.find_first_not_of(" \t\r\n", at_ + 1);
    if (next != std::string_view::npos && !is_ascii(text_[next])) {
      refuse(R"(a backslash must start an escape; write \\ for the character itself)");
    }
    if (text_[at_ + 1] != '\n') ++at_;
  }

  void refuse_letter() {
    const auto first = text_.begin() + static_cast<std::ptrdiff_t>(at_);
    auto last = first;
    const utf::code_point point = utf::utf_traits<char>::decode(last, text_.end());
    refuse(fmt::format("{} (U+{:04X}) can only stand between plain quotes or in a comment",
                       in_quotes({first, last}), point));
  }

  void count_table() {
    if (++tables_ > most_tables) {
      refuse(fmt::format("there are over {} sections and dotted keys", most_tables));
    }
  }

  void refuse(std::string reason) {
    if (!fault_) fault_ = fault_at(text_, at_, std::move(reason));
  }

  std::string_view text_;
  std::size_t at_ = 0;
  /// The brackets that are open, outermost first.
  std::string open_;
  bool in_value_ = false;
  std::size_t key_dots_ = 0;
  std::size_t tables_ = 0;
  std::optional<Fault> fault_;
};

}  // namespace

std::optional<Fault> guard_toml(std::string_view text) {
  if (auto fault = check_encoding(text)) return fault;
  return Scanner(text).run();
}

}  // namespace banzuke::formats::ladder
