// The real server under load, beside its baselines. docs/performance.md has the method.

#include <cstdio>
#include <filesystem>

#include <fmt/core.h>

#include "banzuke/formats/numbers.hpp"
#include "server/boards.hpp"
#include "server/program.hpp"
#include "server/results.hpp"
#include "server/seed.hpp"
#include "server/servers.hpp"

namespace banzuke::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t target_bytes_a_player = 500;

Result<void> run(const SeededRun& options, int rounds) {
  const auto& [program, seeded, scratch, players] = options;
  fmt::print("banzuke serve: {0} players, {0} matches stored, {1} connections, medians of {2}\n",
             players, connections, rounds);
  BANZUKE_TRY(seed_database(seeded, players));
  BANZUKE_ASSIGN(const fs::path served, copy_database(seeded, scratch / "served"));
  BANZUKE_ASSIGN(const fs::path bare, copy_database(seeded, scratch / "bare"));

  BANZUKE_ASSIGN(const RunningServer banzuke, start_banzuke(program, served.parent_path()));
  fmt::print("{:<17}{:>8.1f} s\n", "Start-up", banzuke.start_up_s);
  BANZUKE_TRY(compare_results(banzuke, bare, players, rounds));
  BANZUKE_ASSIGN(const RunningServer redis, start_redis(scratch));
  BANZUKE_TRY(compare_boards(banzuke, redis, players, rounds));

  BANZUKE_TRY(check_all_listed(banzuke, players));
  BANZUKE_ASSIGN(const std::int64_t bytes, banzuke.resident_bytes());
  fmt::print("{:<17}{:>8} bytes a player  target {}: {}\n", "Memory", bytes / players,
             target_bytes_a_player, bytes <= target_bytes_a_player * players ? "met" : "missed");
  return {};
}

}  // namespace
}  // namespace banzuke::bench

int main(int argc, char** argv) {
  using banzuke::formats::parse_exactly;
  const int players = argc == 6 ? parse_exactly<int>(argv[4]).value_or(0) : 0;
  const int rounds = argc == 6 ? parse_exactly<int>(argv[5]).value_or(0) : 0;
  if (players < 100 || players % 2 != 0 || rounds < 1) {
    std::fputs(
        "Usage: server_bench BANZUKE SEEDED_DATABASE EMPTY_FOLDER PLAYERS ROUNDS\n"
        "PLAYERS is even, and at least 100. ROUNDS is at least 1.\n",
        stderr);
    return 2;
  }
  return banzuke::bench::exit_status_of(
      [&] { return banzuke::bench::run({argv[1], argv[2], argv[3], players}, rounds); });
}
