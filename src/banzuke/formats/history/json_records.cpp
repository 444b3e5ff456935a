#include <fmt/core.h>
#include <simdjson.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/keyed_rows.hpp"
#include "banzuke/formats/history/unicode.hpp"
#include "banzuke/formats/json_reader.hpp"

namespace banzuke::formats::history {
namespace {

namespace dom = simdjson::dom;
using Values = decltype(Record::values);

/// Keys are cut to this, as each is copied for every member under it.
constexpr std::size_t most_key_bytes = 256;

template <class T>
bool is(dom::element element, T& value) {
  return element.get(value) == simdjson::SUCCESS;
}

bool is_list_of(dom::array list, dom::element_type type) {
  for (const dom::element item : list) {
    if (item.type() != type) return false;
  }
  return list.size() > 0;
}

std::string cell_of(dom::element value) {
  if (std::string_view text; is(value, text)) return std::string(text);
  if (std::int64_t whole = 0; is(value, whole)) return std::to_string(whole);
  if (value.is_null()) return {};
  if (double number = 0; value.type() == dom::element_type::DOUBLE && is(value, number)) {
    return fmt::format("{}", number);
  }
  dom::array list;
  if (!is(value, list)) return simdjson::minify(value);
  // Numbers may be scores or the ids of a team, so whoever reads the cell decides.
  std::string cell;
  for (const dom::element item : list) {
    cell += (item.is_array() ? simdjson::minify(item) : cell_of(item)) + list_separator;
  }
  return cell.empty() ? std::string(1, list_separator) : cell;
}

void add_member(std::string_view name, dom::element value, Values& values) {
  const std::string key(name.substr(0, most_key_bytes));
  dom::object inner;
  if (!is(value, inner)) {
    values.emplace_back(key, cell_of(value));
    return;
  }
  for (const dom::key_value_pair part : inner) {
    values.emplace_back(key + '.' + std::string(part.key), cell_of(part.value));
  }
}

class JsonRecords final : public RecordSource {
 public:
  JsonRecords(SeekableFile file, const Encoding& encoding) : text_(std::move(file), encoding) {}

  Result<bool> next(Record& record) override {
    record.continues = given_ < players_.size();
    if (!record.continues) {
      BANZUKE_ASSIGN(const bool more, find_object());
      if (!more) return false;
      record.line = text_.line();
      BANZUKE_TRY(cut_object(record.line));
      BANZUKE_TRY(parse_object(record));
    }
    record.values.resize(shared_values_);
    if (players_.empty()) return true;
    for (const dom::key_value_pair member : players_[given_++]) {
      add_member(member.key == "id" ? "player_id" : member.key, member.value, record.values);
    }
    return true;
  }

 private:
  static Error malformed(std::size_t line, std::string message) {
    return {ErrorCode::malformed, line_name(line), std::move(message)};
  }

  /// Takes everything up to the next object, and its brace.
  Result<bool> find_object() {
    for (char byte = 0; text_.take(byte);) {
      if (byte == '{') return true;
      if (byte == (in_array_ ? ']' : '[')) {
        in_array_ = !in_array_;
      } else if (std::string_view(" \t\r\n,\x1e\xef\xbb\xbf").find(byte) == std::string::npos) {
        return malformed(text_.line(),
                         "expected a JSON object, and found " + in_quotes({&byte, 1}));
      }
    }
    BANZUKE_TRY(text_.status());
    if (in_array_)
      return malformed(text_.line(), "the array is not closed; is the file cut short?");
    return false;
  }

  /// Only finds where the object ends. Whether it is JSON is for simdjson to say.
  Result<void> cut_object(std::size_t line) {
    object_ = "{";
    bool in_string = false;
    bool escaped = false;
    char byte = 0;
    for (std::size_t depth = 1; depth > 0;) {
      if (!text_.take(byte) || (in_string && byte == '\n')) {
        BANZUKE_TRY(text_.status());
        return malformed(line, "not valid JSON: an object or a string is not closed");
      }
      if (object_.size() == limits::history_line_bytes) return line_too_long(line);
      object_ += byte;
      if (byte == '"' && !escaped) in_string = !in_string;
      escaped = in_string && byte == '\\' && !escaped;
      if (!in_string && byte == '{') ++depth;
      if (!in_string && byte == '}') --depth;
    }
    return {};
  }

  Result<void> parse_object(Record& record) {
    dom::object object;
    if (parser_.parse(object_).get(object) != simdjson::SUCCESS) {
      const Result<Json> explained = JsonParser().parse(object_);
      return malformed(record.line, explained ? "not valid JSON" : explained.error().message);
    }
    record.values.clear();
    players_.clear();
    given_ = 0;
    for (const dom::key_value_pair member : object) {
      dom::array list;
      if (member.key != "players" || !is(member.value, list) ||
          !is_list_of(list, dom::element_type::OBJECT)) {
        add_member(member.key, member.value, record.values);
        continue;
      }
      for (const dom::element player : list) is(player, players_.emplace_back());
    }
    shared_values_ = record.values.size();
    return {};
  }

  TextCursor text_;
  bool in_array_ = false;
  std::string object_;
  dom::parser parser_;
  std::vector<dom::object> players_;
  std::size_t given_ = 0;
  /// The match's own values, which stay at the front of the record for each of its players.
  std::size_t shared_values_ = 0;
};

}  // namespace

bool looks_like_json(std::string_view start) {
  start = trimmed(start);
  // So that a comment above the objects is refused as that, and not as bad CSV.
  const std::string_view second_line = trimmed(start.substr(start.find('\n') + 1));
  if (second_line.starts_with("{\"") && start.find_first_of("/#`") == 0) return true;
  if (start.starts_with('[')) return trimmed(start.substr(1)).starts_with('{');
  if (!start.starts_with('{')) return false;
  // A title may be in braces too, but has no colon in it.
  return trimmed(start.substr(1)).starts_with('"') || start.find(':') < start.find('}');
}

std::unique_ptr<RecordSource> open_json(SeekableFile file, const Encoding& encoding) {
  return std::make_unique<JsonRecords>(std::move(file), encoding);
}

}  // namespace banzuke::formats::history
