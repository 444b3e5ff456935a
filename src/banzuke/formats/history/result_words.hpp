#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

// How people write who won. Every `word` here has been folded.
namespace banzuke::formats::history {

enum class Outcome : std::uint8_t { first_won, second_won, draw };

inline Outcome outcome_of(double first, double second) {
  return first > second ? Outcome::first_won : first < second ? Outcome::second_won : Outcome::draw;
}

bool means_draw(std::string_view word);

/// Whether a cell, not folded, is blank or holds what a list of fixtures has for a result.
bool means_unplayed(std::string_view cell);

/// The two sides' parts of a result such as `3-1`, `3:1` or `½-½`.
std::optional<std::array<double, 2>> parse_score_line(std::string_view word);

/// A result told for the first side: `win`, `0.5`, `3-1`.
std::optional<Outcome> parse_result(std::string_view word);

}  // namespace banzuke::formats::history
