#pragma once

#include <string>
#include <string_view>

namespace banzuke::analysis {

/// Text for an element or a quoted attribute of HTML or SVG.
inline std::string escaped(std::string_view text) {
  std::string safe;
  for (const char each : text) {
    switch (each) {
      case '&':
        safe += "&amp;";
        break;
      case '<':
        safe += "&lt;";
        break;
      case '>':
        safe += "&gt;";
        break;
      case '"':
        safe += "&quot;";
        break;
      default:
        safe += each;
    }
  }
  return safe;
}

}  // namespace banzuke::analysis
