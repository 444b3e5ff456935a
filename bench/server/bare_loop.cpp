#include "server/bare_loop.hpp"

#include <algorithm>

#include "banzuke/service/clock.hpp"
#include "banzuke/service/writer.hpp"
#include "load/figures.hpp"

namespace banzuke::bench {
namespace {

using namespace service;

/// Lets a writer decide against a store, and keeps the changes instead of writing them. Later
/// batches do not see the rows of earlier ones, so they must share no player.
class Rehearsal final : public Store {
 public:
  explicit Rehearsal(Store& store) : store_(store) {}

  Result<Turn> begin() override {
    BANZUKE_ASSIGN(const Turn stored, store_.begin());
    return kept.empty() ? stored : Turn{kept.back().head};
  }
  Result<std::vector<LadderRow>> ladders() override { return store_.ladders(); }
  Result<Loaded> load(const Needs& needs) override { return store_.load(needs); }
  Result<void> commit(const Changes& changes) override {
    kept.push_back(changes);
    roll_back();
    return {};
  }
  void roll_back() override { store_.roll_back(); }

  std::vector<Changes> kept;

 private:
  Store& store_;
};

}  // namespace

Result<double> commit_bare(Store& store, std::span<const Command> commands) {
  Rehearsal rehearsal(store);
  Writer writer(rehearsal);
  for (std::size_t first = 0; first < commands.size(); first += bare_batch_size) {
    const auto batch = commands.subspan(first, std::min(bare_batch_size, commands.size() - first));
    for (const Result<Outcome>& outcome : writer.step(batch, SystemClock().now()).outcomes) {
      if (!outcome) return outcome.error();
    }
  }
  std::size_t written = 0;
  const Stopwatch watch;
  for (const Changes& changes : rehearsal.kept) {
    BANZUKE_TRY(store.begin());
    BANZUKE_TRY(store.commit(changes));
    written += changes.matches.size();
  }
  return static_cast<double>(written) / watch.seconds();
}

}  // namespace banzuke::bench
