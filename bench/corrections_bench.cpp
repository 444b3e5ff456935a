// Voiding the first match of a history. docs/performance.md has the method.

#include <future>
#include <thread>

#include <fmt/core.h>

#include "banzuke/formats/json_reader.hpp"
#include "banzuke/formats/numbers.hpp"
#include "banzuke/store/database.hpp"
#include "load/figures.hpp"
#include "server/other_writes.hpp"
#include "server/population.hpp"
#include "server/posting.hpp"
#include "server/program.hpp"
#include "server/seed.hpp"

namespace banzuke::bench {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct Voided {
  double seconds = 0;
  std::int64_t recomputed = 0;
  std::int64_t moved = 0;
};

Result<Voided> void_first(const RunningServer& banzuke) {
  const std::string ladder = fmt::format("/v1/ladders/{}/", ladder_id);
  std::string request =
      http_request("POST", ladder + "matches/" + duel(0, 0, 1).report.id + "/void", admin_key,
                   R"({"reason":"a benchmark"})");
  formats::JsonParser parser;
  for (const Stopwatch watch;; std::this_thread::sleep_for(20ms)) {
    BANZUKE_ASSIGN(const std::string body, http_call(banzuke.port, request));
    BANZUKE_ASSIGN(const formats::Json reply, parser.parse(body));
    const formats::Json job = reply["job"].given() ? reply["job"] : reply;
    BANZUKE_ASSIGN(const std::string_view state, job["state"].text());
    if (state == "failed") return invalid("the void", body);
    if (state == "done")
      return Voided{watch.seconds(), *job["recomputed"].amount(), *job["moved"].amount()};
    request = http_request("GET", ladder + "jobs/" + std::string(*job["id"].text()), admin_key);
  }
}

Result<void> compare_with_recording(const std::string& program, const fs::path& scratch,
                                    std::int64_t later) {
  constexpr std::int64_t players = 200;
  constexpr int rounds = 5;
  fmt::print("A void with {} later matches among {} players, medians of {}\n", later, players,
             rounds);
  Comparison rates;
  Voided voided;
  for (int round = 0; round < rounds; ++round) {
    fs::remove_all(scratch);
    BANZUKE_ASSIGN(const RunningServer banzuke, start_banzuke(program, scratch));
    BANZUKE_TRY(post_results(banzuke, ladder_id, 1, [](std::int64_t number) {
      return league_duel(number, players).report;
    }));
    BANZUKE_ASSIGN(const Round recorded,
                   post_results(banzuke, ladder_id, later, [](std::int64_t number) {
                     return league_duel(number + 1, players).report;
                   }));
    BANZUKE_ASSIGN(voided, void_first(banzuke));
    rates.baseline.push_back(recorded.per_second());
    rates.work.push_back(static_cast<double>(later) / voided.seconds);
  }
  rates.print("Voiding", "recording", 3);
  fmt::print("  {} matches rated again\n", voided.recomputed);
  return {};
}

Result<void> void_during_play(const std::string& program, const fs::path& seeded,
                              const fs::path& scratch, std::int64_t matches) {
  const std::int64_t players = matches / 100;
  fmt::print("A void of the first of {} matches among {} players\n", matches, players);
  BANZUKE_TRY(seed_league(seeded, players, matches));
  fs::remove_all(scratch);
  BANZUKE_ASSIGN(const fs::path database, copy_database(seeded, scratch));
  BANZUKE_ASSIGN(const RunningServer banzuke, start_banzuke(program, scratch));
  BANZUKE_ASSIGN(const auto reader, store::open_reader(database));
  std::int64_t played = matches;
  BANZUKE_ASSIGN(const auto before, keep_playing(banzuke, players, played, [watch = Stopwatch()] {
                   return watch.seconds() < 5;
                 }));
  BANZUKE_ASSIGN(const std::int64_t bytes_before, banzuke.peak_bytes());

  auto voiding = std::async(std::launch::async, void_first, std::cref(banzuke));
  BANZUKE_ASSIGN(const auto during, keep_playing(banzuke, players, played, [&] {
                   return voiding.wait_for(0s) != std::future_status::ready;
                 }));
  BANZUKE_ASSIGN(const Voided voided, voiding.get());
  const Stopwatch tidying;
  BANZUKE_ASSIGN(const auto after, keep_playing(banzuke, players, played, [&] {
                   const Result<service::Head> head = reader->head();
                   return head && head->staged_seats > 0;
                 }));
  BANZUKE_ASSIGN(const std::int64_t bytes, banzuke.peak_bytes());
  fmt::print(
      "  in force after {:.1f} s, tidied {:.1f} s later; {} matches rated again, {} players "
      "moved\n",
      voided.seconds, tidying.seconds(), voided.recomputed, voided.moved);
  fmt::print("  the server's memory peaked at {} MB, from {} MB\n", bytes / 1'000'000,
             bytes_before / 1'000'000);
  print_waits("before", before);
  if (!during.empty()) print_waits("meanwhile", during);
  if (!after.empty()) print_waits("while tidying", after);
  return {};
}

}  // namespace
}  // namespace banzuke::bench

int main(int argc, char** argv) {
  using namespace banzuke;
  const int matches = argc == 4 || argc == 5 ? formats::parse_exactly<int>(argv[3]).value_or(0) : 0;
  if (matches < 1000) {
    std::fputs("Usage: corrections_bench BANZUKE SCRATCH_FOLDER MATCHES [SEEDED_DATABASE]\n",
               stderr);
    return 2;
  }
  return bench::exit_status_of([&] {
    return argc == 4 ? bench::compare_with_recording(argv[1], argv[2], matches)
                     : bench::void_during_play(argv[1], argv[4], argv[2], matches);
  });
}
