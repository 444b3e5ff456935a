// Mixed load for a long time, then an overload. docs/performance.md has the method.

#include <cmath>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include <fmt/core.h>

#include "banzuke/formats/numbers.hpp"
#include "server/posting.hpp"
#include "server/program.hpp"
#include "server/seed.hpp"
#include "soak/holding.hpp"
#include "soak/overload.hpp"
#include "soak/stored.hpp"

namespace banzuke::bench {
namespace {

namespace fs = std::filesystem;

constexpr int retention_s = 30;

Result<RunningServer> start_server(const SeededRun& options) {
  const testing::TempFolder ladders;
  for (const LiveLadder::Plan& plan : MixedLoad::live_plans(options.players)) {
    ladders.write(fmt::format("{}.toml", plan.id), plan.rules());
  }
  return start_banzuke(options.program, options.scratch,
                       {"--ladders", ladders.path(), "--retention-s", std::to_string(retention_s)});
}

/// Gives how many replies and pushes were wrong.
Result<std::int64_t> play(const SeededRun& options, int seconds, const RunningServer& banzuke,
                          const fs::path& database, std::vector<std::string>& results) {
  const std::size_t online = MixedLoad::online_of(options.players);
  BANZUKE_TRY(fill_wallets(banzuke, static_cast<std::int64_t>(online)));
  for (const LiveLadder::Plan& plan : MixedLoad::live_plans(options.players)) {
    BANZUKE_TRY(LiveLadder::give_standings(banzuke, plan, results));
  }
  // Its players are offline, so that its thread owes no pushes.
  Flood flood(static_cast<std::int64_t>(online), options.players);
  BANZUKE_ASSIGN(std::vector<std::string> tokens, issue_tokens(banzuke, online));
  BANZUKE_ASSIGN(Crowd crowd, gather(banzuke, std::move(tokens), 0));

  MixedLoad load(crowd, options.players, results);
  BANZUKE_TRY(load.start(banzuke.port));
  BANZUKE_ASSIGN(Tally usual, hold_load(banzuke, database, load, seconds));
  BANZUKE_TRY(print_pruning(database, retention_s));
  BANZUKE_TRY(overload(banzuke, load, flood, std::move(usual)));
  BANZUKE_TRY(load.finish());
  for (std::string& id : flood.acknowledged()) results.push_back(std::move(id));
  return load.traffic().faults();
}

Result<void> verify(const SeededRun& options) {
  const Stopwatch watch;
  const testing::Finished verified =
      testing::Process({options.program, "verify", "--data", options.scratch}).wait();
  if (verified.status != 0) return invalid("verify", verified.out + verified.err);
  fmt::print("{:<17}passed in {:.0f} s\n", "verify", watch.seconds());
  return {};
}

Result<void> run(const SeededRun& options, int seconds) {
  fmt::print("banzuke serve: {} players, {} of them on WebSockets; events are kept for {} s\n",
             options.players, MixedLoad::online_of(options.players), retention_s);
  BANZUKE_TRY(seed_database(options.seeded, options.players));
  BANZUKE_ASSIGN(const fs::path database, copy_database(options.seeded, options.scratch));
  BANZUKE_TRY(forget_events(database));
  BANZUKE_ASSIGN(const RunningServer banzuke, start_server(options));

  std::vector<std::string> results;
  const Result<std::int64_t> faults = play(options, seconds, banzuke, database, results);
  const testing::Finished stopped = banzuke.process->stop(faults ? SIGTERM : SIGKILL);
  if (!faults || stopped.status != 0) {
    fmt::print(stderr, "The server ended with status {}:\n{}", stopped.status, stopped.err);
    return faults ? invalid("the server", "did not stop cleanly") : faults.error();
  }
  BANZUKE_TRY(check_stored(database, options.players, std::move(results)));
  BANZUKE_TRY(verify(options));
  if (*faults > 0) return invalid({}, fmt::format("{} replies or pushes were wrong", *faults));
  return {};
}

}  // namespace
}  // namespace banzuke::bench

int main(int argc, char** argv) {
  using banzuke::formats::parse_exactly;
  const int players = argc == 6 ? parse_exactly<int>(argv[4]).value_or(0) : 0;
  const double minutes = argc == 6 ? parse_exactly<double>(argv[5]).value_or(0) : 0;
  const bool lasts_well = minutes >= 0.1 && minutes <= 1440;
  if (players < 4000 || players % 2 != 0 || !lasts_well) {
    std::fputs(
        "Usage: soak_bench BANZUKE SEEDED_DATABASE EMPTY_FOLDER PLAYERS MINUTES\n"
        "PLAYERS is even, and at least 4000. MINUTES is from 0.1 to 1440.\n",
        stderr);
    return 2;
  }
  const auto seconds = static_cast<int>(std::lround(60 * minutes));
  return banzuke::bench::exit_status_of(
      [&] { return banzuke::bench::run({argv[1], argv[2], argv[3], players}, seconds); });
}
