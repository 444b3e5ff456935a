#include "banzuke/tournament/detail/swiss.hpp"

#include <algorithm>
#include <numeric>

#include "banzuke/tournament/detail/swiss_pairs.hpp"
#include "banzuke/tournament/detail/tally.hpp"

namespace banzuke::tournament {
namespace {

/// One for each member.
std::vector<Contender> contenders_of(const Field& field, const Group& group) {
  const std::vector<Tally> tallies = tallies_of(field, group, decided_in(*field.rules, group));
  std::vector<Contender> contenders(tallies.size());
  // The round in which each last had a side: negative for the first seat.
  std::vector<int> last_side(tallies.size());
  for (const Fixture* fixture : group.fixtures) {
    if (fixture->seats.size() < 2) continue;
    for (const int seat : {0, 1}) {
      const int member = field.member_of(fixture->seats[seat]);
      const int sign = seat == 0 ? -1 : 1;
      contenders[member].met.push_back(field.member_of(fixture->seats[1 - seat]));
      contenders[member].wish += 4 * sign;
      if (fixture->round > std::abs(last_side[member])) last_side[member] = sign * fixture->round;
    }
  }
  for (int member = 0; member < std::ssize(contenders); ++member) {
    Contender& contender = contenders[member];
    contender.member = member;
    contender.points = tallies[member].points;
    contender.byes = tallies[member].byes;
    contender.wish += std::clamp(last_side[member], -1, 1);
  }
  return contenders;
}

/// Indexes into `order`: those with the fewest byes first, and among them the lowest.
std::vector<int> turns_for_bye(const std::vector<const Contender*>& order) {
  std::vector<int> turns(order.size());
  std::iota(turns.begin(), turns.end(), 0);
  std::ranges::sort(turns, {}, [&](int at) { return std::pair(order[at]->byes, -at); });
  return turns;
}

std::optional<std::vector<Fixture>> draw_boards(const Field& field, const Group& group,
                                                const std::vector<const Contender*>& order,
                                                int lot) {
  const std::optional<std::vector<int>> mates = pair_contenders(order, group.members.size());
  if (!mates) return std::nullopt;
  std::vector<Fixture> boards;
  boards.reserve(order.size() / 2 + 1);
  for (int at = 0; at < std::ssize(order); ++at) {
    if ((*mates)[at] < at) continue;
    const Contender& higher = *order[at];
    const Contender& lower = *order[(*mates)[at]];
    const int board = static_cast<int>(boards.size());
    bool higher_is_first = higher.wish > lower.wish;
    if (higher.wish == lower.wish) {
      higher_is_first = higher.wish == 0 ? board % 2 == lot : higher.wish > 0;
    }
    std::array seated{higher.member, lower.member};
    if (!higher_is_first) std::swap(seated[0], seated[1]);
    boards.push_back(field.next_fixture(group, board, seated));
  }
  return boards;
}

}  // namespace

std::optional<std::vector<Fixture>> draw_swiss(const Field& field, const Group& group,
                                               Random& random) {
  const std::vector<Contender> contenders = contenders_of(field, group);
  std::vector<const Contender*> order;
  order.reserve(contenders.size());
  for (const int member : group.active()) order.push_back(&contenders[member]);
  std::ranges::sort(order, {}, [](const Contender* contender) {
    return std::pair(-contender->points, contender->member);
  });

  const int lot = random.index_below(2);
  if (order.size() % 2 == 0) return draw_boards(field, group, order, lot);
  for (const int resting : turns_for_bye(order)) {
    std::vector<const Contender*> playing = order;
    playing.erase(playing.begin() + resting);
    std::optional<std::vector<Fixture>> boards = draw_boards(field, group, playing, lot);
    if (!boards) continue;
    boards->push_back(field.next_fixture(group, static_cast<int>(boards->size()),
                                         std::array{order[resting]->member}));
    return boards;
  }
  return std::nullopt;
}

}  // namespace banzuke::tournament
