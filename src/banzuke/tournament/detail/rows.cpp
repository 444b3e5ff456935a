#include "banzuke/tournament/detail/rows.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "banzuke/tournament/detail/knockout.hpp"
#include "banzuke/tournament/detail/tally.hpp"

namespace banzuke::tournament {
namespace {

/// Members in order, with ties that each further criterion may split.
class Order {
 public:
  explicit Order(std::size_t members) : members_(members), ranks_(members, 1) {
    std::iota(members_.begin(), members_.end(), 0);
  }

  /// More is better.
  template <class Value>
  void split_by(const std::vector<Value>& values) {
    const std::vector<int> before = ranks_;
    const auto key = [&](int member) { return std::pair(before[member], -values[member]); };
    std::ranges::sort(members_, {}, [&](int member) { return std::pair(key(member), member); });
    for (int at = 0; at < std::ssize(members_); ++at) {
      const bool ties = at > 0 && key(members_[at]) == key(members_[at - 1]);
      ranks_[members_[at]] = ties ? ranks_[members_[at - 1]] : at + 1;
    }
  }

  [[nodiscard]] const std::vector<int>& members() const { return members_; }
  [[nodiscard]] int rank_of(int member) const { return ranks_[member]; }

 private:
  std::vector<int> members_;
  std::vector<int> ranks_;
};

/// 1 for the better place, 0 for the same, and -1 for the worse.
int lead_of(int place, int other) { return (place < other ? 1 : 0) - (place > other ? 1 : 0); }

/// Scores are added up in whole millionths, so that the order of the fixtures cannot split a tie.
double millionths(double score) { return std::round(std::clamp(score, -1e15, 1e15) * 1e6); }

class TieBreaker {
 public:
  TieBreaker(const Field& field, const Group& group)
      : field_(field),
        group_(group),
        decided_(decided_in(*field.rules, group)),
        tallies_(tallies_of(field, group, decided_)) {}

  [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }

  /// For each member. More is better.
  [[nodiscard]] std::vector<double> values(TieBreak tie_break, const Order& order) const {
    if (tie_break == TieBreak::wins || tie_break == TieBreak::seed) {
      std::vector<double> own(tallies_.size());
      for (std::size_t at = 0; at < own.size(); ++at) {
        own[at] = tie_break == TieBreak::wins ? tallies_[at].wins : -1 - group_.members[at].seed;
      }
      return own;
    }
    if (tie_break == TieBreak::buchholz || tie_break == TieBreak::sonneborn_berger ||
        tie_break == TieBreak::head_to_head) {
      return over_opponents(tie_break, order);
    }
    return over_games(tie_break);
  }

 private:
  [[nodiscard]] std::vector<double> over_opponents(TieBreak tie_break, const Order& order) const {
    // In halves of a unit.
    std::vector<std::int64_t> sums(tallies_.size());
    for (const auto& [fixture, places] : decided_) {
      for (std::size_t seat = 0; seat < places.size(); ++seat) {
        const int member = field_.member_of(fixture->seats[seat]);
        const bool forfeits = fixture->seats[seat].forfeit != Forfeit::none;
        for (std::size_t other = 0; other < places.size(); ++other) {
          if (other == seat) continue;
          const int opponent = field_.member_of(fixture->seats[other]);
          const int lead = lead_of(places[seat], places[other]);
          if (tie_break == TieBreak::buchholz) {
            sums[member] += 2 * tallies_[opponent].points;
          } else if (tie_break == TieBreak::sonneborn_berger) {
            sums[member] += forfeits ? 0 : (lead + 1) * tallies_[opponent].points;
          } else if (order.rank_of(member) == order.rank_of(opponent)) {
            sums[member] += 2 * units_in_point * lead;
          }
        }
      }
    }
    std::vector<double> points(sums.size());
    for (std::size_t at = 0; at < sums.size(); ++at) {
      points[at] = static_cast<double>(sums[at]) / (2 * units_in_point);
    }
    return points;
  }

  [[nodiscard]] std::vector<double> over_games(TieBreak tie_break) const {
    std::vector<double> sums(tallies_.size());
    std::vector<int> seats;
    for (const Decided& decided : decided_) {
      const Fixture& fixture = *decided.fixture;
      seats.clear();
      for (int seat = 0; seat < std::ssize(fixture.seats); ++seat) {
        const bool is_absent = fixture.seats[seat].forfeit != Forfeit::none;
        if (!is_absent || field_.rules->kind != StageKind::tables) seats.push_back(seat);
      }
      for (const Game& game : fixture.games) {
        for (const int seat : seats) {
          sums[field_.member_of(fixture.seats[seat])] +=
              millionths(value_in(game, seats, seat, tie_break));
        }
      }
    }
    for (double& sum : sums) sum /= 1e6;
    return sums;
  }

  static double value_in(const Game& game, std::span<const int> seats, int seat,
                         TieBreak tie_break) {
    double value = 0;
    if (tie_break == TieBreak::game_difference) {
      for (const int other : seats) value += lead_of(game.places[seat], game.places[other]);
    } else if (!game.scores.empty()) {
      value = game.scores[seat];
      if (tie_break == TieBreak::score) return value;
      for (const int other : seats) {
        if (other != seat) value -= game.scores[other] / static_cast<double>(seats.size() - 1);
      }
    }
    return value;
  }

  const Field& field_;
  const Group& group_;
  std::vector<Decided> decided_;
  std::vector<Tally> tallies_;
};

}  // namespace

std::vector<Row> rows_of(const Field& field, const Group& group) {
  const Stage& stage = *field.rules;
  const std::size_t size = group.members.size();
  const TieBreaker breaker(field, group);
  const std::vector<int> lasted =
      is_knockout(stage) ? Knockout(field, group).lasted() : std::vector<int>(size, still_in);

  std::vector<Row> rows(size);
  std::vector<std::int64_t> merit(size);
  for (std::size_t at = 0; at < size; ++at) {
    const Seat& member = group.members[at];
    const Tally& tally = breaker.tallies()[at];
    rows[at] = {.entrant = member.entrant,
                .seed = member.seed,
                .points = static_cast<double>(tally.points) / units_in_point,
                .wins = tally.wins,
                .draws = tally.draws,
                .losses = tally.losses,
                .byes = tally.byes,
                .knocked_out = lasted[at] != still_in};
    merit[at] = is_knockout(stage) ? lasted[at] : tally.points;
    if (member.forfeit == Forfeit::disqualification) {
      merit[at] = -std::numeric_limits<std::int64_t>::max();
    }
  }
  Order order(size);
  order.split_by(merit);
  for (const TieBreak tie_break : stage.tie_breaks) {
    const std::vector<double> values = breaker.values(tie_break, order);
    order.split_by(values);
    for (std::size_t at = 0; at < size; ++at) {
      rows[at].tie_breaks.push_back(tie_break == TieBreak::seed ? -values[at] : values[at]);
    }
  }

  std::vector<Row> ranked;
  ranked.reserve(size);
  int places_left = stage.advance.value_or(0);
  for (const int member : order.members()) {
    Row& row = ranked.emplace_back(std::move(rows[member]));
    row.rank = order.rank_of(member);
    row.advances = places_left > 0 && group.members[member].forfeit == Forfeit::none;
    if (row.advances) --places_left;
  }
  return ranked;
}

}  // namespace banzuke::tournament
