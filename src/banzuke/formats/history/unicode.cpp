#include "banzuke/formats/history/unicode.hpp"

#include <algorithm>
#include <array>

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/utf8.h>

#include "banzuke/base/result.hpp"

namespace banzuke::formats::history {
namespace {

std::string normalized(const icu::Normalizer2* (*form)(UErrorCode&), std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = form(status);
  require(U_SUCCESS(status) != 0, "ICU has its normalisation data");
  std::string out;
  icu::StringByteSink<std::string> sink(&out);
  normalizer->normalizeUTF8(0, {text.data(), static_cast<int>(text.size())}, sink, nullptr, status);
  return out;
}

// These two spare nearly every name a comparison with each kind of space.
bool cannot_begin_space(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text[0]);
  return byte > ' ' && byte != 0xc2 && byte != 0xe2 && byte != 0xef && !text.starts_with("\u3000");
}

bool cannot_end_space(unsigned char byte) {
  return byte > ' ' && byte != 0x80 && byte != 0x8b && byte != 0xa0 && byte != 0xaf && byte != 0xbf;
}

}  // namespace

std::string_view without_outer_spaces(std::string_view text) {
  static constexpr auto spaces = std::to_array<std::string_view>(
      {" ", "\t", "\r", "\n", "\u00a0", "\u200b", "\u202f", "\u3000", "\ufeff"});
  for (std::size_t before = 0; before != text.size();) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    if (text.empty() || (cannot_begin_space(text) && cannot_end_space(text.back()))) break;
    before = text.size();
    for (const std::string_view space : spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

bool is_plainly_composed(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t at = 0; at < text.size();) {
    if (bytes[at] >= ' ' && bytes[at] <= '~') {
      ++at;
      continue;
    }
    UChar32 letter = 0;
    U8_NEXT(bytes, at, text.size(), letter);
    const auto among = [&](UChar32 first, UChar32 last) {
      return letter >= first && letter <= last;
    };
    if (!among(0xc0, 0x24f) && !among(0x3041, 0x3096) && !among(0x30a1, 0x30fc) &&
        !among(0x4e00, 0x9fff)) {
      return false;
    }
  }
  return true;
}

std::string composed(std::string_view text) {
  return normalized(icu::Normalizer2::getNFCInstance, text);
}

std::string folded(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) {
    std::string lower(text);
    for (char& letter : lower) {
      if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
  }
  const std::string wide = normalized(icu::Normalizer2::getNFKCCasefoldInstance, text);
  std::string plain;
  for (const char byte : wide) {
    plain += byte;
    for (const std::string_view dash : {"\u2010", "\u2012", "\u2013", "\u2014", "\u2212"}) {
      if (plain.ends_with(dash)) plain.replace(plain.size() - dash.size(), dash.size(), 1, '-');
    }
  }
  return plain;
}

}  // namespace banzuke::formats::history
