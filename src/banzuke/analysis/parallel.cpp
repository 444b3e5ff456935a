#include "banzuke/analysis/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>
#include <vector>

#include <sched.h>

namespace banzuke::analysis {

std::size_t usable_cores() {
  // The machine's count is too many under `taskset` or in a container.
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return CPU_COUNT(&allowed);
  }
  return std::max(1U, std::thread::hardware_concurrency());
}

void parallel_for(std::size_t count, const std::function<void(std::size_t index)>& work,
                  std::size_t threads) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::jthread> others;
  while (others.size() + 1 < std::min(count, threads)) {
    try {
      others.emplace_back(take_turns);
    } catch (const std::system_error&) {
      break;  // Those that did start do it all.
    }
  }
  take_turns();
}

}  // namespace banzuke::analysis
