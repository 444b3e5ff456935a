#include "banzuke/analysis/simulation/simulate.hpp"

#include <atomic>
#include <optional>

#include "banzuke/analysis/simulation/run.hpp"
#include "banzuke/analysis/simulation/script.hpp"

namespace banzuke::analysis::simulation {
namespace {

Result<void> check_playable(const Candidate& ladder, const Scenario& scenario) {
  const Rules& rules = *ladder.rules;
  if (rules.archived) return invalid(ladder.name, "is archived, and so closed to play");
  if (is_player_hosted(rules) &&
      scenario.length * (1 + length_variation) >= rules.match.max_duration) {
    return invalid(ladder.name, "its match.max_duration would cancel matches of this --length");
  }
  return {};
}

}  // namespace

Result<std::vector<Findings>> simulate(std::span<const Candidate> ladders, const Scenario& scenario,
                                       const NewStore& new_store, const Progress& progress,
                                       std::size_t threads) {
  BANZUKE_TRY(check(scenario));
  for (const Candidate& ladder : ladders) BANZUKE_TRY(check_playable(ladder, scenario));

  // For each ladder, its honest runs and then its cheated ones.
  const std::size_t runs = scenario.runs;
  const std::size_t jobs_each = scenario.honest ? runs : 2 * runs;
  std::vector<Observations> seen(ladders.size() * jobs_each);
  std::vector<std::optional<Error>> errors(seen.size());
  std::atomic<bool> has_failed = false;
  std::atomic<int> days_done = 0;
  const auto day_ended = [&] {
    if (progress) progress(++days_done / static_cast<double>(seen.size() * scenario.days));
    return !has_failed;
  };
  const auto play = [&](std::size_t job) -> Result<void> {
    const Candidate& ladder = ladders[job / jobs_each];
    const bool cheats = job % jobs_each >= runs;
    const Population population =
        invent_population(scenario, static_cast<int>(job % runs),
                          {.quit = cheats, .farm = cheats && !ladder.rules->queue.bots.empty()});
    BANZUKE_ASSIGN(const std::unique_ptr<service::Store> store, new_store());
    BANZUKE_ASSIGN(seen[job], run(ladder, scenario, population, *store, day_ended));
    return {};
  };
  parallel_for(
      seen.size(),
      [&](std::size_t job) {
        if (has_failed) return;
        if (const Result<void> played = play(job); !played) {
          errors[job] = {played.error().code, ladders[job / jobs_each].name,
                         "the service refused a call: " + played.error().text()};
          has_failed = true;
        }
      },
      threads);
  for (const std::optional<Error>& error : errors) {
    if (error) return *error;
  }

  std::vector<Findings> findings;
  findings.reserve(ladders.size());
  for (const Candidate& ladder : ladders) {
    const auto own = std::span(seen).subspan(findings.size() * jobs_each, jobs_each);
    findings.push_back(findings_of(ladder, own.first(runs), own.subspan(runs)));
  }
  return findings;
}

}  // namespace banzuke::analysis::simulation
