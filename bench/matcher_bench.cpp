// matcher_bench [SEED]: times a pass of the matcher beside std::sort of the same tickets, and
// one with wishes beside one without. Then it counts the players that it seats in small pools
// beside an exhaustive search.

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "banzuke/queue/matcher.hpp"
#include "core/queue_optimum.hpp"

namespace {

using namespace banzuke;
using namespace banzuke::testing;
using namespace std::chrono_literals;

constexpr double infinite = std::numeric_limits<double>::infinity();

/// With the windows of the presets `duel` and `daifugo`.
Rules ladder_of(Range sides, int side_size) {
  Rules rules;
  rules.match.sides = sides;
  rules.match.side_size = {side_size, side_size};
  rules.queue.window = {{0s, 100}, {15s, 200}, {30s, 400}, {60s, infinite}};
  rules.queue.placement_window = 2;
  rules.queue.avoid_rematch = {60s, 30s};
  return rules;
}

template <class Work>
double milliseconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// A time is the best of this many, in turn with its baseline, so a busy machine slows both alike.
constexpr int runs = 7;

struct Timed {
  double ms = infinite;
  std::size_t seated = 0;

  void run(const Rules& rules, const std::vector<Waiting>& pool) {
    std::vector<Table> tables;
    ms = std::min(ms, milliseconds_for([&] { tables = match_tickets(rules, pool, pass_time); }));
    seated = 0;
    for (const Table& table : tables) seated += tickets_at(table).size();
  }
};

void time_pass(std::string_view name, const Rules& rules, const std::vector<Waiting>& pool,
               std::string_view target) {
  double sorting = infinite;
  Timed pass;
  for (int run = 0; run < runs; ++run) {
    std::vector<Waiting> copy = pool;
    const auto by_rating = [](const Waiting& a, const Waiting& b) { return a.rating < b.rating; };
    sorting = std::min(sorting,
                       milliseconds_for([&] { std::sort(copy.begin(), copy.end(), by_rating); }));
    pass.run(rules, pool);
  }
  fmt::print("{:<34}{:>8}{:>8}{:>9.2f}{:>9.2f}{:>7.1f}{:>8}\n", name, pool.size(), pass.seated,
             pass.ms, sorting, pass.ms / sorting, target);
}

void time_usual_pools(PoolSource& source, int tickets) {
  std::vector<Waiting> singles = source.crowd(tickets, 70);
  source.add_recent_matches(singles, tickets / 4);
  time_pass("duel", ladder_of({2, 2}, 1), singles, "10");
  time_pass("four players", ladder_of({4, 4}, 1), singles, "10");
  std::vector<Waiting> parties = source.crowd(tickets, 70, 5);
  source.add_recent_matches(parties, tickets / 4);
  time_pass("five against five, with parties", ladder_of({2, 2}, 5), parties, "50");

  std::vector<Waiting> apart = source.crowd(tickets, 59);
  for (int i = 0; i < tickets; ++i) {
    apart[i].rating = 1000.0 * i;
    std::swap(apart[i].rating, apart[source.between(0, i)].rating);
  }
  time_pass("none fitting", ladder_of({2, 2}, 1), apart, "10");
  for (int i = 0; i < tickets; i += 1000) apart[i].since = pass_time - 60s;
  time_pass("a few infinite windows", ladder_of({4, 4}, 1), apart, "");
}

/// These have no target: they show that the time grows as a sort's does.
void time_awkward_pools(PoolSource& source, int tickets) {
  std::vector<Waiting> sparse = source.crowd(tickets, 59);
  for (Waiting& ticket : sparse) ticket.rating = source.between(0, 80 * tickets);
  time_pass("four players, thinly spread", ladder_of({4, 4}, 1), sparse, "");
  time_pass("tables of up to 1,000", ladder_of({2, 1000}, 1), source.crowd(tickets, 70), "");

  std::vector<Waiting> level = source.crowd(tickets, 29);
  const std::vector<RecentMatch> same_match{{1, pass_time}};
  for (Waiting& ticket : level) ticket = {.since = ticket.since, .size = 2};
  time_pass("one rating, twos for sides of 3", ladder_of({2, 2}, 3), level, "");
  for (Waiting& ticket : level) ticket = {.since = ticket.since, .recent = same_match};
  time_pass("one rating, all recent opponents", ladder_of({2, 2}, 1), level, "");
}

/// Five regions, a required platform and a preferred map: 90 venues.
Rules with_venues(Rules rules) {
  rules.queue.regions = {"us-west", "us-east", "europe", "singapore", "tokyo"};
  rules.queue.latency = {{0s, 80}, {15s, 130}, {45s, 200}};
  rules.queue.attributes = {
      {"platform", {"pc", "console", "mobile"}},
      {"map", {"dunes", "harbour", "keep", "mine", "orchard", "summit"}, 20s}};
  return rules;
}

/// Everyone has a home region and a platform, and a quarter of those on a PC or a console play on
/// both. Two in three name one or two maps, and one in ten has blocked three who are waiting.
Wishes venue_wishes(PoolSource& source, const QueueRules& rules, int ticket, int tickets) {
  constexpr std::array<std::array<int, 5>, 5> ms_between = {{{0, 60, 140, 170, 100},
                                                             {60, 0, 80, 220, 150},
                                                             {140, 80, 0, 160, 220},
                                                             {170, 220, 160, 0, 70},
                                                             {100, 150, 220, 70, 0}}};
  constexpr std::array homes = {0, 0, 1, 1, 2, 2, 2, 3, 4, 4};
  constexpr std::array platforms = {0, 0, 0, 1, 1, 2};
  Wishes wishes{.players = {ticket}};
  const int home = homes.at(source.between(0, 9));
  const int last_mile = source.between(5, 45);
  for (std::size_t region = 0; region < rules.regions.size(); ++region) {
    wishes.latencies.push_back({rules.regions[region], last_mile + ms_between.at(home).at(region)});
  }
  const int platform = platforms.at(source.between(0, 5));
  wishes.choices = {{"platform", {rules.attributes[0].values[platform]}}, {"map", {}}};
  if (platform < 2 && source.one_in(4)) wishes.choices[0].values = {"pc", "console"};
  for (int maps = source.between(0, 2); maps > 0; --maps) {
    wishes.choices[1].values.push_back(rules.attributes[1].values[source.between(0, 5)]);
  }
  for (int blocks = source.one_in(10) ? 3 : 0; blocks > 0; --blocks) {
    wishes.avoids.push_back(source.between(0, tickets - 1));
  }
  return wishes;
}

/// Tanks are scarce, a fifth play anything, and a party brings roles that fit a side.
Wishes role_wishes(PoolSource& source, int players) {
  constexpr std::array wanted = {"tank",   "support", "damage", "damage",
                                 "damage", "damage",  "support"};
  constexpr std::array side = {"damage", "support", "damage", "tank", "support"};
  Wishes wishes;
  wishes.roles.resize(players);
  const int first = source.between(0, 4);
  for (int i = 0; i < players; ++i) {
    if (source.one_in(5)) continue;
    wishes.roles[i] = {players == 1 ? wanted.at(source.between(0, 6)) : side.at((first + i) % 5)};
  }
  return wishes;
}

/// Beside the same tickets without their wishes, on the ladder without the keys.
void time_wishes(std::string_view name, const Rules& plain, const Rules& wishful,
                 const std::vector<Waiting>& pool, const std::vector<Wishes>& wishes,
                 std::string_view target) {
  std::vector<Waiting> wishing = pool;
  for (std::size_t i = 0; i < pool.size(); ++i) wishing[i].wishes = &wishes[i];
  Timed with;
  Timed without;
  for (int run = 0; run < runs; ++run) {
    without.run(plain, pool);
    with.run(wishful, wishing);
  }
  fmt::print("{:<34}{:>8}{:>8}{:>9.2f}{:>14}{:>10.2f}{:>7.1f}{:>8}\n", name, pool.size(),
             with.seated, with.ms, without.seated, without.ms, with.ms / without.ms, target);
}

void time_wishful_pools(PoolSource& source, int tickets) {
  const auto crowd_of = [&](int largest_party) {
    std::vector<Waiting> pool = source.crowd(tickets, 70, largest_party);
    source.add_recent_matches(pool, tickets / 4);
    return pool;
  };
  const std::vector<Waiting> singles = crowd_of(1);
  const std::vector<Waiting> parties = crowd_of(5);
  const Rules duel = ladder_of({2, 2}, 1);
  const Rules four = ladder_of({4, 4}, 1);
  const Rules teams = ladder_of({2, 2}, 5);
  const QueueRules venues = with_venues(duel).queue;
  std::vector<Wishes> wishes(tickets);
  for (int i = 0; i < tickets; ++i) wishes[i] = venue_wishes(source, venues, i, tickets);
  time_wishes("duel, venues", duel, with_venues(duel), singles, wishes, "3");
  time_wishes("four players, venues", four, with_venues(four), singles, wishes, "3");
  time_wishes("five against five, venues", teams, with_venues(teams), parties, wishes, "3");

  // The worst case: nobody is seated, so each ticket is searched in every venue that it accepts.
  std::vector<Waiting> apart = source.crowd(tickets, 59);
  for (int i = 0; i < tickets; ++i) apart[i].rating = 1000.0 * i;
  time_wishes("none fitting, venues", duel, with_venues(duel), apart, wishes, "3");

  Rules with_roles = teams;
  with_roles.queue.side_size = 5;
  with_roles.queue.roles = {{"tank", 1}, {"damage", 2}, {"support", 2}};
  for (int i = 0; i < tickets; ++i) wishes[i] = role_wishes(source, parties[i].size);
  time_wishes("five against five, roles", teams, with_roles, parties, wishes, "");
}

void compare_seating(std::string_view name, const Rules& rules, PoolSource& source, Range tickets) {
  constexpr int pools = 300;
  Outcome ours;
  Outcome best;
  const auto add = [](Outcome& sum, const Outcome& one) {
    sum = {sum.players + one.players, sum.tables + one.tables, sum.gaps + one.gaps};
  };
  for (int round = 0; round < pools; ++round) {
    std::vector<Waiting> pool =
        source.crowd(source.between(tickets.min, tickets.max), 70, rules.match.side_size.max);
    source.add_recent_matches(pool, tickets.min);
    const Referee referee{rules, pool};
    add(ours, outcome_of(referee, match_tickets(rules, pool, pass_time)));
    add(best, ExhaustiveSearch(referee).best());
  }
  fmt::print("{:<34}{:>5}-{}{:>8}{:>9}{:>8.1f}%{:>10.1f}{:>9.1f}\n", name, tickets.min, tickets.max,
             ours.players, best.players, 100.0 * ours.players / best.players,
             ours.gaps / ours.tables, best.gaps / best.tables);
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view given = argc > 1 ? argv[1] : "1";
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), seed);
  if (argc > 2 || error != std::errc{} || end != given.data() + given.size()) {
    std::fputs("Usage: matcher_bench [SEED]\n", stderr);
    return 2;
  }
  PoolSource source(seed);

  fmt::print("{:<34}{:>8}{:>8}{:>9}{:>9}{:>7}{:>8}\n", "One pass", "tickets", "seated", "ms",
             "sort ms", "times", "target");
  for (const int tickets : {10'000, 100'000}) {
    time_usual_pools(source, tickets);
    time_awkward_pools(source, tickets);
    if (std::getenv("BENCH_USUAL_ONLY") != nullptr) break;
  }

  fmt::print("\n{:<34}{:>8}{:>8}{:>9}{:>14}{:>10}{:>7}{:>8}\n", "One pass with wishes", "tickets",
             "seated", "ms", "plain seated", "plain ms", "times", "target");
  source = PoolSource(seed);
  for (const int tickets : {10'000, 100'000}) {
    time_wishful_pools(source, tickets);
    if (std::getenv("BENCH_USUAL_ONLY") != nullptr) break;
  }

  fmt::print("\n{:<34}{:>8}{:>8}{:>9}{:>9}{:>10}{:>9}\n", "Players seated (target 98%)", "tickets",
             "seated", "optimum", "share", "mean gap", "optimum");
  source = PoolSource(seed);
  // The matcher searches the smaller pools whole, and the larger in parts.
  for (const Range tickets : {Range{6, 12}, Range{13, 24}}) {
    compare_seating("duel", ladder_of({2, 2}, 1), source, tickets);
    compare_seating("four players", ladder_of({4, 4}, 1), source, tickets);
    compare_seating("two to four players", ladder_of({2, 4}, 1), source, tickets);
    compare_seating("five against five, with parties", ladder_of({2, 2}, 5), source, tickets);
  }
}
