#include "banzuke/formats/history/result_words.hpp"

#include "banzuke/formats/history/cell_reader.hpp"
#include "banzuke/formats/history/unicode.hpp"
#include "banzuke/formats/numbers.hpp"

namespace banzuke::formats::history {
namespace {

std::optional<double> parse_points(std::string_view text) {
  text = trimmed(text);
  if (const auto whole = plain_digits(text)) return *whole;
  if (is_one_of(text, {"1/2", "1⁄2", "0,5"})) return 0.5;
  if (text.empty() || !is_digit(text[0])) return std::nullopt;
  return parse_exactly<double>(text);
}

}  // namespace

bool means_draw(std::string_view word) {
  return is_one_of(word, {"draw", "drawn", "tie", "d", "x", "=", "引き分け", "引分"});
}

bool means_unplayed(std::string_view cell) {
  if (!cell.empty() && is_digit(cell.back())) return false;
  return is_blank(cell) || is_one_of(folded(cell), {"*", "?", "v", "vs", "vs.", "tbd", "tba", "-:-",
                                                    "p-p", "postponed", "cancelled", "未定"});
}

std::optional<std::array<double, 2>> parse_score_line(std::string_view word) {
  // People type this to keep a spreadsheet from taking 3-1 for a date.
  if (word.starts_with('\'')) word.remove_prefix(1);
  const std::size_t dash = word.find_first_of("-:");
  if (dash == std::string_view::npos) return std::nullopt;
  const auto first = parse_points(word.substr(0, dash));
  const auto second = parse_points(word.substr(dash + 1));
  return first && second ? std::optional(std::array{*first, *second}) : std::nullopt;
}

std::optional<Outcome> parse_result(std::string_view word) {
  if (const auto line = parse_score_line(word)) return outcome_of((*line)[0], (*line)[1]);
  if (is_one_of(word, {"w", "win", "won"})) return Outcome::first_won;
  if (is_one_of(word, {"l", "loss", "lose", "lost"})) return Outcome::second_won;
  const auto points = parse_points(word);
  if (points != 0.0 && points != 0.5 && points != 1.0) return std::nullopt;
  return outcome_of(*points, 0.5);
}

}  // namespace banzuke::formats::history
