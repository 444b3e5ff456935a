#include "server/other_writes.hpp"

#include <fmt/core.h>

#include "load/figures.hpp"
#include "server/population.hpp"
#include "server/posting.hpp"

namespace banzuke::bench {

Result<std::vector<double>> keep_playing(const RunningServer& banzuke, std::int64_t players,
                                         std::int64_t& played,
                                         const std::function<bool()>& goes_on) {
  constexpr std::int64_t at_a_time = 10;
  std::vector<double> waits_ms;
  for (; goes_on(); played += at_a_time) {
    BANZUKE_ASSIGN(
        const Round round,
        post_results(
            banzuke, ladder_id, at_a_time,
            [&](std::int64_t number) { return league_duel(played + number, players).report; }, 1));
    waits_ms.insert(waits_ms.end(), round.latencies_ms.begin(), round.latencies_ms.end());
  }
  return waits_ms;
}

void print_waits(std::string_view when, const std::vector<double>& waits_ms) {
  fmt::print(
      "  {} other writes {}: {:.1f} ms at the median, {:.0f} ms at the 99th percentile, {:.0f} ms "
      "at most\n",
      waits_ms.size(), when, percentile(waits_ms, 0.5), percentile(waits_ms, 0.99),
      percentile(waits_ms, 1));
}

}  // namespace banzuke::bench
