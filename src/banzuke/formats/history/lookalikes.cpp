#include "banzuke/formats/history/lookalikes.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {

std::vector<std::string> lookalike_warnings(std::span<const std::string_view> names) {
  constexpr std::size_t most_listed = 5;
  std::vector<std::string> warnings;
  std::size_t found = 0;
  boost::unordered_flat_map<std::string, std::string_view> by_look;
  for (const std::string_view name : names) {
    std::string look = folded(name);
    std::erase(look, ' ');
    // A phone's keyboard types this for an apostrophe.
    constexpr std::string_view curly = "\u2019";
    for (std::size_t at = 0; (at = look.find(curly, at)) != std::string::npos;) {
      look.replace(at, curly.size(), 1, '\'');
    }
    if (look.ends_with('.')) look.pop_back();
    const auto [first, is_new] = by_look.emplace(std::move(look), name);
    if (is_new || ++found > most_listed) continue;
    warnings.push_back(fmt::format("{} and {} look alike, and are rated as two players",
                                   in_quotes(first->second), in_quotes(name)));
  }
  if (found > most_listed) {
    warnings.push_back(fmt::format("names that look like another: {} more", found - most_listed));
  }
  return warnings;
}

}  // namespace banzuke::formats::history
