// `import` beside the same results over HTTP. docs/performance.md has the method.

#include <cstdio>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>
#include <sys/resource.h>

#include "banzuke/formats/history/history_csv.hpp"
#include "load/figures.hpp"
#include "server/population.hpp"
#include "server/posting.hpp"
#include "server/program.hpp"

namespace banzuke::bench {
namespace {

/// The most duels that a server takes from one file.
constexpr std::int64_t most_uploaded = 100'000;

/// Random duels, one a minute, with twenty matches for each player.
std::vector<Report> invent_duels(std::int64_t matches) {
  std::vector<Report> reports;
  for (std::int64_t number = 0; number < matches; ++number) {
    reports.push_back(league_duel(number, std::max<std::int64_t>(matches / 10, 2)).report);
    reports.back().played_at = Instant{std::chrono::years{54} + std::chrono::minutes{number}};
  }
  return reports;
}

/// Gives matches a second, over the whole command.
Result<double> time_import(const std::string& program, const std::string& file,
                           std::int64_t matches, const std::string& flag,
                           const std::string& place) {
  const Stopwatch watch;
  const testing::Finished ran =
      testing::Process({program, "import", file, "--into", ladder_id, flag, place}, "",
                       {fmt::format("BANZUKE_ADMIN_KEY={}", admin_key)})
          .wait();
  const double seconds = watch.seconds();
  if (ran.out.find(fmt::format(": {} added.", matches)) == std::string::npos)
    return invalid("import", ran.err);
  return static_cast<double>(matches) / seconds;
}

Result<void> run(const std::string& program, const std::string& scratch, std::int64_t matches,
                 int rounds) {
  const std::vector<Report> reports = invent_duels(matches);
  const std::string file = scratch + "/duels.csv";
  std::string csv = formats::history::history_csv_header();
  for (const Report& report : reports) formats::history::append_history_csv(csv, report);
  std::ofstream(file) << csv;

  const auto new_folder = [&] {
    std::filesystem::remove_all(scratch + "/data");
    return scratch + "/data";
  };
  const auto over_http = [&]() -> Result<double> {
    BANZUKE_ASSIGN(const RunningServer server, start_banzuke(program, new_folder()));
    BANZUKE_ASSIGN(const Round round, post_results(server, ladder_id, matches,
                                                   [&](std::int64_t at) { return reports[at]; }));
    return round.per_second();
  };
  Comparison direct;
  Comparison uploaded;
  for (int round = 0; round < rounds; ++round) {
    BANZUKE_ASSIGN(direct.baseline.emplace_back(), over_http());
    BANZUKE_ASSIGN(direct.work.emplace_back(),
                   time_import(program, file, matches, "--data", new_folder()));
    if (matches > most_uploaded) continue;
    BANZUKE_ASSIGN(const RunningServer server, start_banzuke(program, new_folder()));
    BANZUKE_ASSIGN(uploaded.work.emplace_back(),
                   time_import(program, file, matches, "--url",
                               fmt::format("http://127.0.0.1:{}", server.port)));
  }
  fmt::print("{} matches\n", matches);
  direct.print("import --data", "results over HTTP", 1);
  uploaded.baseline = direct.baseline;
  if (!uploaded.work.empty()) uploaded.print("import --url", "results over HTTP", 1);
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  fmt::print("  {} MB in the largest process\n", usage.ru_maxrss / 1000);
  return {};
}

}  // namespace
}  // namespace banzuke::bench

int main(int argc, char** argv) {
  if (argc != 5) {
    std::fputs("Usage: import_bench PROGRAM SCRATCH MATCHES ROUNDS\n", stderr);
    return 2;
  }
  return banzuke::bench::exit_status_of([&] {
    return banzuke::bench::run(argv[1], argv[2], std::stoll(argv[3]), std::stoi(argv[4]));
  });
}
