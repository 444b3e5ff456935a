// collusion_bench found FIRST LAST: what the scan finds in invented ladders with those seeds.
// collusion_bench speed: its time at 100,000 matches and at 1M.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <fmt/core.h>

#include "core/collusion_trial.hpp"

namespace {

using namespace banzuke;
using namespace banzuke::testing::collusion;

constexpr int members_in_trial = 1000;

void print_found(std::uint64_t first, std::uint64_t last) {
  const std::array<Game, 3> games{duels(), tables(), teams()};
  std::array<Trial, 3> trials;
  for (std::size_t game = 0; game < games.size(); ++game) {
    for (std::uint64_t seed = first; seed <= last; ++seed) {
      trials[game].run(games[game], members_in_trial, seed);
    }
  }
  const auto row = [&](std::string_view name, const auto& share_in) {
    fmt::print("{:<34}", name);
    Share all;
    for (const Trial& trial : trials) {
      const Share share = std::invoke(share_in, trial);
      fmt::print("{:>7.2f}% of {:<6}", share.percent(), share.of);
      all = {all.count + share.count, all.of + share.of};
    }
    fmt::print("{:>7.2f}%\n", all.percent());
  };
  fmt::print("Seeds {} to {}, with {} members each\n{:<36}{:<18}{:<18}{:<18}All\n", first, last,
             members_in_trial, "", "duel", "daifugo-plus", "standard, 3v3");
  for (std::size_t style = 0; style < styles.size(); ++style) {
    row(fmt::format("{}: {}", styles[style].honest() ? "Flagged" : "Found", styles[style].name),
        [&](const Trial& trial) { return trial.by_style[style]; });
  }
  row("All friends flagged", &Trial::friends_flagged);
  row("All pairs found (target 90%)", &Trial::pairs_found);
  row("All honest flagged (under 1%)", &Trial::honest_flagged);
}

/// The latest `count` matches of a ladder that is large enough to have them in 90 days.
std::vector<review::SeenMatch> invent_matches(const Game& game, int count) {
  std::vector<review::SeenMatch> matches;
  World(game, count / 105 * game.seats(), 1).run([&](const review::SeenMatch& match) {
    matches.push_back(match);
  });
  require(std::ssize(matches) >= count, "the ladder is large enough");
  matches.erase(matches.begin(), matches.end() - count);
  return matches;
}

double seconds_to_scan(const Game& game, const std::vector<review::SeenMatch>& matches) {
  const auto start = std::chrono::steady_clock::now();
  review::Scan scan(game.rules);
  for (const review::SeenMatch& match : matches) scan.add(match);
  require(!scan.suspicions().empty(), "the scan finds those who were planted");
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void print_speed(std::string_view name, const Game& game) {
  const std::vector<review::SeenMatch> few = invent_matches(game, 100'000);
  const std::vector<review::SeenMatch> many = invent_matches(game, 1'000'000);
  std::array<double, 5> small{};
  std::array<double, 5> large{};
  for (std::size_t round = 0; round < small.size(); ++round) {
    small[round] = seconds_to_scan(game, few);
    large[round] = seconds_to_scan(game, many);
  }
  std::ranges::sort(small);
  std::ranges::sort(large);
  const double ratio = large[2] / small[2];
  fmt::print("{}: 100,000 matches in {:.3f} s, 1M in {:.3f} s: {:.1f} times; target 12, {}\n", name,
             small[2], large[2], ratio, ratio <= 12 ? "met" : "missed");
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view mode = argc > 1 ? argv[1] : "";
  if (mode == "speed" && argc == 2) {
    print_speed("duel", duels());
    print_speed("daifugo-plus", tables());
    return 0;
  }
  const std::uint64_t first = argc == 4 ? std::strtoull(argv[2], nullptr, 10) : 0;
  const std::uint64_t last = argc == 4 ? std::strtoull(argv[3], nullptr, 10) : 0;
  if (mode != "found" || first == 0 || last < first) {
    std::fputs("Usage: collusion_bench speed | found FIRST_SEED LAST_SEED\n", stderr);
    return 2;
  }
  print_found(first, last);
}
