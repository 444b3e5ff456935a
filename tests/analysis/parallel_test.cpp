#include "banzuke/analysis/parallel.hpp"

#include <latch>
#include <set>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

namespace banzuke::analysis {
namespace {

TEST(ParallelFor, DoesEachIndexOnce) {
  for (const std::size_t threads : {0, 1, 3, 200}) {
    std::vector<int> calls(100);
    parallel_for(calls.size(), [&](std::size_t index) { ++calls[index]; }, threads);
    EXPECT_THAT(calls, ::testing::Each(1)) << threads << " threads";
  }
  parallel_for(0, [](std::size_t) { ADD_FAILURE() << "there is nothing to do"; });
}

TEST(ParallelFor, WorksOnEveryCoreAtOnce) {
  std::vector<std::thread::id> workers(usable_cores());
  std::latch all_begun(std::ssize(workers));
  parallel_for(workers.size(), [&](std::size_t index) {
    workers[index] = std::this_thread::get_id();
    all_begun.arrive_and_wait();
  });
  EXPECT_EQ(std::set(workers.begin(), workers.end()).size(), workers.size());
}

}  // namespace
}  // namespace banzuke::analysis
