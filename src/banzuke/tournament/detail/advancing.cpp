#include "banzuke/tournament/detail/advancing.hpp"

#include <algorithm>
#include <bit>

#include "banzuke/tournament/detail/rows.hpp"
#include "banzuke/tournament/detail/skeleton.hpp"

namespace banzuke::tournament {
namespace {

struct Qualifier {
  int entrant = 0;
  int from_group = 0;
};

/// Gives out a stage's seeds, a tier at a time, so that those from one group meet again late.
class Seeder {
 public:
  Seeder(const Stage& stage, int entrants, std::size_t earlier_groups)
      : seeds_from_(earlier_groups) {
    const std::vector<int> sizes = group_sizes(stage, entrants);
    groups_ = static_cast<int>(sizes.size());
    if (!is_knockout(stage)) return;
    lines_.resize(entrants);
    std::vector<std::vector<int>> seeds(groups_);
    for (int seed = 0; seed < entrants; ++seed) seeds[snake(seed, groups_)].push_back(seed);
    for (int group = 0; group < groups_; ++group) {
      const std::vector<int> order = bracket_order(sizes[group]);
      for (unsigned line = 0; line < order.size(); ++line) {
        if (order[line] < sizes[group]) lines_[seeds[group][order[line]]] = line;
      }
    }
  }

  /// Those who finished in the same position in their groups. They may swap seeds.
  void add_tier(std::vector<Qualifier> tier) {
    const int first = static_cast<int>(seeded_.size());
    const int size = static_cast<int>(tier.size());
    const bool seeds_matter = first > 0 && (groups_ > 1 || !lines_.empty());
    const auto distances = [&](int a, int seed_of_a, int b, int seed_of_b) {
      const int of_a = distance(tier[a], first + seed_of_a);
      const int of_b = distance(tier[b], first + seed_of_b);
      return std::pair(std::min(of_a, of_b), std::max(of_a, of_b));
    };
    for (int a = 0; a < size && seeds_matter; ++a) {
      for (int b = 0; b < size; ++b) {
        if (a != b && distances(a, b, b, a) > distances(a, a, b, b)) std::swap(tier[a], tier[b]);
      }
    }
    for (const Qualifier& qualifier : tier) {
      const int seed = static_cast<int>(seeded_.size());
      seeds_from_[qualifier.from_group].push_back(seed);
      seeded_.push_back({.entrant = qualifier.entrant, .seed = seed});
    }
  }

  [[nodiscard]] const std::vector<Seat>& seeded() const { return seeded_; }

 private:
  /// The first round in which a seed could meet someone from the qualifier's group.
  [[nodiscard]] int distance(const Qualifier& qualifier, int seed) const {
    constexpr int never = 100;
    int nearest = never;
    for (const int other : seeds_from_[qualifier.from_group]) {
      if (snake(other, groups_) != snake(seed, groups_)) continue;
      if (lines_.empty()) return 0;
      nearest = std::min(nearest, 32 - std::countl_zero(lines_[seed] ^ lines_[other]));
    }
    return nearest;
  }

  int groups_ = 1;
  /// In a knockout, each seed's line from the top of its bracket.
  std::vector<unsigned> lines_;
  std::vector<std::vector<int>> seeds_from_;
  std::vector<Seat> seeded_;
};

}  // namespace

std::vector<Seat> advancing_from(const Field& field, const Stage& next) {
  std::vector<std::vector<Qualifier>> tiers(field.rules->advance.value_or(0));
  int count = 0;
  for (const Group& group : field.groups) {
    int tier = 0;
    for (const Row& row : rows_of(field, group)) {
      if (row.advances) tiers[tier++].push_back({row.entrant, group.number});
    }
    count += tier;
  }
  Seeder seeder(next, count, field.groups.size());
  for (std::vector<Qualifier>& tier : tiers) seeder.add_tier(std::move(tier));
  return seeder.seeded();
}

}  // namespace banzuke::tournament
