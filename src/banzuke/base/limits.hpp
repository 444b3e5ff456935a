#pragma once

#include <cstddef>
#include <cstdint>

/// What input may not exceed. docs/api.md lists these for users.
namespace banzuke::limits {

inline constexpr std::size_t id_bytes = 128;
inline constexpr std::size_t name_bytes = 256;
inline constexpr std::size_t request_bytes = std::size_t{1} << 20;
inline constexpr std::size_t ladder_file_bytes = std::size_t{1} << 20;
inline constexpr std::size_t history_line_bytes = std::size_t{1} << 20;
inline constexpr std::size_t json_depth = 32;
inline constexpr int players_in_match = 1000;
inline constexpr int players_in_lobby = 64;
inline constexpr int rounds_in_match = 1000;
inline constexpr int players_in_party = 64;
inline constexpr std::size_t connection_bytes = std::size_t{16} << 10;
inline constexpr std::size_t logo_bytes = std::size_t{64} << 10;
inline constexpr std::size_t url_bytes = 2048;
inline constexpr std::size_t webhooks = 16;
inline constexpr int games_in_set = 1000;
inline constexpr int page_entries = 1000;
inline constexpr std::size_t replay_bytes = std::size_t{8} << 20;
inline constexpr std::size_t blocked_players = 100;
inline constexpr std::size_t plans_of_player = 32;
/// Of regions, of roles, and of one attribute's values.
inline constexpr std::size_t choices = 64;
inline constexpr std::size_t attributes = 8;
/// Regions times the values of every attribute.
inline constexpr std::size_t venues = 1024;
inline constexpr int players_with_roles = 64;
inline constexpr int latency_ms = 60'000;
inline constexpr int min_opponents = 20;
inline constexpr int prize_rank = 1000;
/// Ties can bring more than `prize_rank`.
inline constexpr std::size_t prize_winners = 5000;
inline constexpr int entrants = 10'000;
/// The largest whole number that every JSON reader holds exactly.
inline constexpr std::int64_t amount = std::int64_t{1} << 53;
/// A visible rating stays within ± this.
inline constexpr int rating = 1'000'000'000;
/// The most matches that an operator can credit a player with.
inline constexpr int matches = 1'000'000'000;

// These three keep the exact arithmetic of points inside 128 bits.
/// The size of `points.by_place` entries, `points.gap.per` and `leavers.penalty`.
inline constexpr int points = 1'000'000;
/// The largest multiplier of points.
inline constexpr int factor = 100;
/// The largest denominator of a multiplier of points, in lowest terms: four decimal places.
inline constexpr int factor_denominator = 10'000;

}  // namespace banzuke::limits
