#include "banzuke/tournament/detail/round_robin.hpp"

namespace banzuke::tournament {

// The circle method. All stand in a circle but the last seed of an even field, who is in the
// middle. Each round, one of the circle meets the middle or rests, and the others pair off to
// either side.
std::vector<Fixture> draw_round_robin(const Field& field, const Group& group) {
  const int size = static_cast<int>(group.members.size());
  const int circle = size - 1 + size % 2;
  const bool is_return_leg = group.rounds_drawn >= circle;
  // It starts where the first two seeds meet last.
  const int pivot = (group.rounds_drawn + (circle + 3) / 2) % circle;

  std::vector<Fixture> fixtures;
  fixtures.reserve(circle / 2 + 1);
  const auto add = [&](int a, int b, bool a_is_first) {
    const std::array seated = a_is_first != is_return_leg ? std::array{a, b} : std::array{b, a};
    fixtures.push_back(field.next_fixture(group, static_cast<int>(fixtures.size()), seated));
  };
  for (int step = 1; step <= circle / 2; ++step) {
    add((pivot + step) % circle, (pivot + circle - step) % circle, step % 2 == 1);
  }
  if (size > circle) {
    add(pivot, circle, pivot % 2 == 0);
  } else {
    fixtures.push_back(field.next_fixture(group, circle / 2, std::array{pivot}));
  }
  return fixtures;
}

}  // namespace banzuke::tournament
