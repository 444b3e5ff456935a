#include <algorithm>

#include "banzuke/formats/history/keyed_rows.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

using Tag = std::pair<std::string, std::string>;

constexpr std::size_t most_tags = 1000;

Error malformed(std::size_t line, std::string message) {
  return {ErrorCode::malformed, line_name(line), std::move(message)};
}

/// Null if the game has no such tag.
std::string* value_of(Record& game, std::string_view name) {
  const auto tag = std::ranges::find(game.values, name, &Tag::first);
  return tag == game.values.end() ? nullptr : &tag->second;
}

/// PGN writes what is not known as question marks. A date with a year stands for its first day.
std::string known_date(const std::string* tag) {
  if (tag == nullptr || tag->substr(0, 4).find('?') != std::string::npos) return {};
  std::string date = *tag;
  for (std::size_t at = 0; (at = date.find("??", at)) != std::string::npos;)
    date.replace(at, 2, "01");
  return date;
}

void tidy(Record& game) {
  std::string date = known_date(value_of(game, "UTCDate"));
  const std::string* time = value_of(game, "UTCTime");
  if (!date.empty() && time != nullptr && !time->empty() && time->find('?') == std::string::npos) {
    date += ' ' + *time + 'Z';
  } else if (std::string local = known_date(value_of(game, "Date")); !local.empty()) {
    date = std::move(local);
  }
  std::erase_if(game.values, [](const Tag& tag) {
    return is_one_of(tag.first, {"Date", "UTCDate", "UTCTime"});
  });
  for (auto& [name, value] : game.values) {
    if (value == "?") value.clear();
  }
  game.values.emplace_back("Date", std::move(date));
}

class PgnRecords final : public RecordSource {
 public:
  PgnRecords(SeekableFile file, const Encoding& encoding) : text_(std::move(file), encoding) {}

  /// A game ends where the next one's tags begin: after moves, or with a tag that it has already.
  Result<bool> next(Record& game) override {
    game.values.clear();
    std::size_t bytes = 0;
    for (;; waiting_ = false) {
      if (!waiting_) {
        BANZUKE_ASSIGN(waiting_, find_tag());
      }
      if (!waiting_) break;
      if (game.values.empty()) {
        game.line = text_.line();
      } else if (after_moves_ || value_of(game, tag_.first) != nullptr) {
        break;
      }
      bytes += tag_.first.size() + tag_.second.size();
      if (bytes > limits::history_line_bytes || game.values.size() == most_tags) {
        return Error{ErrorCode::too_large, line_name(game.line),
                     "the game's tags are past the limit of 1000, in 1 MiB"};
      }
      game.values.push_back(tag_);
    }
    if (game.values.empty()) return false;
    tidy(game);
    return true;
  }

 private:
  static bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }

  Result<bool> find_tag() {
    after_moves_ = false;
    for (char byte = 0; text_.take(byte);) {
      if (byte == '[') {
        BANZUKE_TRY(read_tag());
        return true;
      }
      if (byte == '{') {
        BANZUKE_TRY(skip_comment());
      } else if (byte == ';' || (byte == '%' && text_.begins_line())) {
        while (text_.take(byte) && !ends_line(byte)) {
        }
      } else if (is_digit(byte) || byte == '*') {
        after_moves_ = true;
      }
    }
    BANZUKE_TRY(text_.status());
    return false;
  }

  /// One that is left open would swallow games, up to the end of some later comment.
  Result<void> skip_comment() {
    constexpr std::string_view next_game = "[Event \"";
    const std::size_t line = text_.line();
    std::string line_start = "{";
    for (char byte = 0; line_start != next_game && text_.take(byte);) {
      if (byte == '}') return {};
      if (text_.begins_line()) line_start.clear();
      if (line_start.size() < next_game.size()) line_start += byte;
    }
    BANZUKE_TRY(text_.status());
    return malformed(line, "a comment opens with { and is not closed");
  }

  /// Programs often leave a quote within a value unescaped, so only `"]` ends it.
  Result<void> read_tag() {
    const std::size_t line = text_.line();
    std::string text;
    std::size_t closing = std::string::npos;
    bool escaped = false;
    for (char byte = 0; text_.take(byte) && !ends_line(byte);) {
      if (byte == ']' && closing != std::string::npos) {
        const std::size_t opening = text.find('"');
        tag_.first = trimmed(std::string_view(text).substr(0, opening));
        tag_.second = text.substr(opening + 1, closing - opening - 1);
        return {};
      }
      if (text.size() == limits::history_line_bytes) return line_too_long(line);
      if (escaped && (byte == '"' || byte == '\\')) {
        text.back() = byte;
        escaped = false;
        continue;
      }
      if (byte != ' ') closing = std::string::npos;
      if (byte == '"' && text.find('"') != std::string::npos) closing = text.size();
      escaped = byte == '\\';
      text += byte;
    }
    BANZUKE_TRY(text_.status());
    return malformed(line, "is not a tag such as [White \"Ann\"]");
  }

  TextCursor text_;
  Tag tag_;
  /// Whether `tag_` has been read, and is in no game yet.
  bool waiting_ = false;
  bool after_moves_ = false;
};

}  // namespace

bool looks_like_pgn(std::string_view start) {
  const std::size_t white = start.find("[White \"");
  if (white == std::string_view::npos) return false;
  // A cell of CSV may hold a whole game, but has a header above it and its quotes doubled.
  return trimmed(start).starts_with('[') || !start.substr(white).starts_with("[White \"\"");
}

std::unique_ptr<RecordSource> open_pgn(SeekableFile file, const Encoding& encoding) {
  return std::make_unique<PgnRecords>(std::move(file), encoding);
}

}  // namespace banzuke::formats::history
