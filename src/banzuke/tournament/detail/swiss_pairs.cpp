#include "banzuke/tournament/detail/swiss_pairs.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "banzuke/tournament/detail/matching.hpp"

namespace banzuke::tournament {
namespace {

/// Up to this many, every pair is a candidate from the start.
constexpr int whole_graph_size = 32;
/// How far to either side of the ideal opponent the candidates go.
constexpr int fold_window = 2;

// A pair's cost has three terms, each of which outweighs the next: the gap in points, a clash over
// sides, and the distance from the ideal opponent.
constexpr std::int64_t gap_weight = std::int64_t{1} << 24;
constexpr std::int64_t most_gap_steps = 1024;
constexpr std::int64_t side_weight = std::int64_t{1} << 12;
constexpr int strongest_wish = 15;
constexpr int farthest_fold = 255;

/// Lists the pairs that are worth weighing. All pairs of 10,000 would be 50 million.
class CandidateList {
 public:
  /// Those within `reach` of the end of their score group get the next `reach` as candidates, and
  /// with `everywhere`, all do.
  CandidateList(const std::vector<const Contender*>& order, std::size_t members, int reach,
                bool everywhere)
      : order_(order), barred_for_(members, -1), reach_(reach), everywhere_(everywhere) {
    const std::int64_t range = order.front()->points - order.back()->points;
    for (const Contender* each : order) {
      gap_step_ = std::gcd(gap_step_, each->points - order.back()->points);
    }
    gap_step_ = std::max({gap_step_, range / most_gap_steps, std::int64_t{1}});

    const int size = static_cast<int>(order.size());
    for (int begin = 0, end = 0; begin < size; begin = end) {
      while (end < size && order[end]->points == order[begin]->points) ++end;
      add_score_group(begin, end);
    }
  }

  [[nodiscard]] const std::vector<Candidate>& all() const { return candidates_; }

 private:
  void add_score_group(int begin, int end) {
    // The top half meets the bottom half, less whoever is paired with the groups above and below.
    half_ = std::max(0, (end - end % 2) - (begin + begin % 2)) / 2;
    std::array<std::vector<int>, 2> by_wish;
    for (int at = begin; at < end; ++at) by_wish[side_wished(at)].push_back(at);

    std::array<std::int64_t, 2> passed{};
    for (int at = begin; at < end; ++at) {
      for (const int member : order_[at]->met) barred_for_[member] = at;
      if (everywhere_ || end - at <= reach_) {
        const int last = std::min(at + reach_, static_cast<int>(order_.size()) - 1);
        for (int other = at + 1; other <= last; ++other) add(at, other);
      }
      const int ideal = at + half_;
      for (int other = ideal - fold_window; other <= ideal + fold_window && other < end; ++other) {
        add(at, other);
      }

      // The same again among those who want the other side, who may be scarce near the ideal.
      const int side = side_wished(at);
      const std::vector<int>& others = by_wish[1 - side];
      const std::int64_t count = std::ssize(others);
      const std::int64_t across = passed[side]++ * count / std::ssize(by_wish[side]) + count / 2;
      for (std::int64_t near = std::max<std::int64_t>(across - fold_window, 0);
           near <= across + fold_window && near < count; ++near) {
        add(at, others[near]);
      }
    }
  }

  [[nodiscard]] int side_wished(int at) const { return order_[at]->wish > 0 ? 0 : 1; }

  void add(int at, int other) {
    if (other <= at || barred_for_[order_[other]->member] == at) return;
    barred_for_[order_[other]->member] = at;
    const Contender& higher = *order_[at];
    const Contender& lower = *order_[other];
    const std::int64_t gap = (higher.points - lower.points + gap_step_ - 1) / gap_step_;
    const std::int64_t clash =
        higher.wish * lower.wish > 0
            ? std::min({std::abs(higher.wish), std::abs(lower.wish), strongest_wish})
            : 0;
    const int fold = std::min(std::abs(other - at - (gap == 0 ? half_ : 1)), farthest_fold);
    candidates_.push_back({at, other, gap * gap * gap_weight + clash * clash * side_weight + fold});
  }

  const std::vector<const Contender*>& order_;
  /// For each member, the last in `order_` who has met them or has them as a candidate already.
  std::vector<int> barred_for_;
  int reach_;
  bool everywhere_;
  std::int64_t gap_step_ = 0;
  int half_ = 0;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::optional<std::vector<int>> pair_contenders(const std::vector<const Contender*>& order,
                                                std::size_t members) {
  if (order.empty()) return std::vector<int>{};
  const int size = static_cast<int>(order.size());
  int most_met = 0;
  for (const Contender* each : order) {
    most_met = std::max(most_met, static_cast<int>(each->met.size()));
  }
  // Any 2m + 2 who have each met at most m can be paired, so a large field never needs all pairs.
  int reach = size <= whole_graph_size ? size : std::min(2 * most_met + 4, whole_graph_size);
  for (bool everywhere = false;; everywhere = true, reach *= 2) {
    std::optional<std::vector<int>> mates =
        cheapest_matching(size, CandidateList(order, members, reach, everywhere).all());
    if (mates || reach >= size) return mates;
  }
}

}  // namespace banzuke::tournament
