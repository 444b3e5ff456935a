#pragma once

#include <span>
#include <string>

#include "banzuke/leaderboard/profile.hpp"

namespace banzuke::formats {

/// A board for a terminal. `sort` is the order that the profiles are in.
std::string standings_table(const Rules& rules, std::span<const Profile> profiles, Sort sort);

/// A board for a spreadsheet, with the hidden skills. `read_starting_ratings` reads it back.
std::string standings_csv(const Rules& rules, std::span<const Profile> profiles);

}  // namespace banzuke::formats
