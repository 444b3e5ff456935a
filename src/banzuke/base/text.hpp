#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/base/limits.hpp"
#include "banzuke/base/result.hpp"

namespace banzuke {

/// Refuses an id or a name that is empty, longer than `max_bytes`, not UTF-8, or holds a control
/// character.
Result<void> check_text(std::string_view field, std::string_view text,
                        std::size_t max_bytes = limits::id_bytes);

/// A user's text for a message or a log: in quotes, on one line, valid UTF-8, and cut if long.
std::string in_quotes(std::string_view text);

/// `; did you mean "x"?` for the candidate nearest to a misspelt word, or else
/// `; expected one of a, b, c`.
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

/// Says that `id` is none of the rows, and what may have been meant.
template <class Rows>
std::string unknown_id(std::string_view id, std::string_view home, const Rows& rows) {
  std::vector<std::string_view> ids;
  ids.reserve(rows.size());
  for (const auto& row : rows) {
    if constexpr (requires { row.id; }) {
      ids.emplace_back(row.id);
    } else {
      ids.emplace_back(row);
    }
  }
  return in_quotes(id) + " is not in " + std::string(home) +
         (ids.empty() ? ", which is empty" : suggestion(id, ids));
}

/// Refuses what cannot be the middle of `bot:<version>:<n>`.
Result<void> check_bot_version(std::string_view field, std::string_view version);

inline bool is_bot(std::string_view player) { return player.starts_with("bot:"); }

}  // namespace banzuke
