// What it costs to run a ladder for years. docs/performance.md has the method.

#include <fmt/core.h>

#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/numbers.hpp"
#include "banzuke/formats/presets.hpp"
#include "banzuke/formats/report_json.hpp"
#include "banzuke/service/clock.hpp"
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

std::string preset(std::string_view id) {
  const auto files = embedded::preset_files();
  return std::string(std::ranges::find(files, id, &embedded::EmbeddedFile::name)->text);
}

Result<std::string> put_rules(const RunningServer& banzuke, std::string_view ladder,
                              const std::string& text) {
  return http_call(banzuke.port, http_request("PUT", fmt::format("/v1/ladders/{}/rules", ladder),
                                              admin_key, text));
}

/// Four of the players. Each pass over them seats everyone with others than before.
Report table_number(std::int64_t number, const std::vector<std::int64_t>& order) {
  const auto players = std::ssize(order);
  const std::int64_t pass = 4 * number / players;
  Report report{.id = fmt::format("table-{:09}", number)};
  report.seats.reserve(4);
  for (int seat = 0; seat < 4; ++seat) {
    const std::int64_t at = (4 * number + seat * (1 + 4 * pass)) % players;
    report.seats.push_back(
        {.player = player_id(order[at]), .place = 1 + static_cast<int>((seat + pass) % 4)});
  }
  return report;
}

Result<void> compare_with_plain(const std::string& program, const fs::path& scratch,
                                std::int64_t players) {
  constexpr int rounds = 7;
  constexpr std::int64_t results = 5000;
  fmt::print("Tables of four among {} players, medians of {}\n", players, rounds);
  BANZUKE_ASSIGN(const RunningServer banzuke, start_banzuke(program, scratch));
  BANZUKE_TRY(put_rules(banzuke, "daifugo-plus", preset("daifugo-plus")));
  const std::vector<std::int64_t> order = shuffled_players(players);
  Comparison rates;
  std::int64_t played = 0;
  // Round 0 warms up, and gives everyone a standing on both ladders.
  for (int round = 0; round <= rounds; ++round) {
    const std::int64_t count = round == 0 ? players / 4 : results;
    const auto report = [&](std::int64_t number) { return table_number(played + number, order); };
    BANZUKE_ASSIGN(const Round plain, post_results(banzuke, "daifugo", count, report));
    BANZUKE_ASSIGN(const Round plus, post_results(banzuke, "daifugo-plus", count, report));
    played += count;
    if (round == 0) continue;
    rates.baseline.push_back(plain.per_second());
    rates.work.push_back(plus.per_second());
  }
  rates.print("daifugo-plus", "daifugo", 0.8);
  return {};
}

Result<void> close_during_play(const std::string& program, const fs::path& scratch,
                               std::int64_t players, const fs::path& seeded) {
  fmt::print("The end of a season of {} players\n", players);
  BANZUKE_TRY(seed_database(seeded, players));
  BANZUKE_TRY(copy_database(seeded, scratch));
  BANZUKE_ASSIGN(const RunningServer banzuke, start_banzuke(program, scratch));
  const service::SystemClock clock;
  // Long enough for the new rules to be taken in.
  const Instant end = clock.now() + 10s + Duration{players / 200};
  BANZUKE_TRY(put_rules(banzuke, ladder_id,
                        preset(ladder_id) + fmt::format(R"(
[seasons]
keep = "75%"
prizes = [{{ to_rank = 1000, amount = 500 }}]
calendar = [
  {{ id = "one", starts = 2020-01-01, ends = "{0}" }},
  {{ id = "two", starts = "{0}", ends = 2999-01-01 }},
]
)",
                                                        formats::format_instant(end))));
  std::int64_t played = players;
  BANZUKE_ASSIGN(const auto before,
                 keep_playing(banzuke, players, played, [&] { return clock.now() < end - 1s; }));
  if (before.empty()) return invalid("the season", "ended before its rules were taken in");
  const std::string season =
      http_request("GET", fmt::format("/v1/ladders/{}/seasons/one", ladder_id), admin_key);
  BANZUKE_ASSIGN(const auto during, keep_playing(banzuke, players, played, [&] {
                   const Result<std::string> reply = http_call(banzuke.port, season);
                   return reply && reply->find(R"("paid":true)") == std::string::npos;
                 }));
  BANZUKE_TRY(http_call(banzuke.port, season));
  fmt::print("  its prizes were paid {:.1f} s after the end\n",
             formats::to_seconds(clock.now() - end));
  print_waits("before", before);
  print_waits("meanwhile", during);
  return {};
}

}  // namespace
}  // namespace banzuke::bench

int main(int argc, char** argv) {
  using namespace banzuke;
  const int players = argc == 4 || argc == 5 ? formats::parse_exactly<int>(argv[3]).value_or(0) : 0;
  if (players < 1000 || players % 4 != 0) {
    std::fputs(
        "Usage: seasons_bench BANZUKE NEW_FOLDER PLAYERS [SEEDED_DATABASE]\nPLAYERS is a multiple "
        "of 4, from 1000.\n",
        stderr);
    return 2;
  }
  return bench::exit_status_of([&] {
    return argc == 4 ? bench::compare_with_plain(argv[1], argv[2], players)
                     : bench::close_during_play(argv[1], argv[2], players, argv[4]);
  });
}
