#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace banzuke::formats::history {

inline constexpr std::string_view byte_order_mark = "\ufeff";

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
inline bool is_ascii_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string_view without_outer_spaces(std::string_view text);

/// Without the spaces around it, among them the no-break, wide and zero-width ones.
inline std::string_view trimmed(std::string_view text) {
  const auto is_visible = [](char byte) { return is_ascii(byte) && byte > ' '; };
  if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) return text;
  return without_outer_spaces(text);
}

/// Whether text is sound UTF-8 that `composed` would not change, by a quick test that knows only
/// printable ASCII, Latin letters, kana and the usual kanji.
bool is_plainly_composed(std::string_view text);

/// NFC: an accent is one character with its letter. Bytes that are not UTF-8 are left alone.
std::string composed(std::string_view text);

/// For reading and not for showing: lower case, with full-width forms as ASCII, and every kind of
/// dash and minus as `-`.
std::string folded(std::string_view text);

}  // namespace banzuke::formats::history
