#include "banzuke/formats/history/match_source.hpp"

#include <array>
#include <condition_variable>
#include <mutex>
#include <span>
#include <thread>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/rows.hpp"

namespace banzuke::formats::history {
namespace {

/// Enough that handing a batch over costs nothing beside filling it.
constexpr std::size_t seats_in_batch = 4096;

template <class T>
void prefetch(std::span<const T> values) {
  constexpr std::size_t cache_line = 64;
  const std::span<const std::byte> bytes = std::as_bytes(values);
  for (std::size_t at = 0; at < bytes.size(); at += cache_line) __builtin_prefetch(&bytes[at]);
  __builtin_prefetch(bytes.data() + bytes.size());
}

struct Batch {
  std::vector<FileMatch> matches;
  std::size_t size = 0;
  /// Whether there is more after this batch.
  Result<bool> more = true;

  [[nodiscard]] bool is_last() const { return !more || !*more; }

  void fill(MatchSource& source) {
    size = 0;
    for (std::size_t seats = 0; seats < seats_in_batch;) {
      if (size == matches.size()) matches.emplace_back();
      std::vector<SeatReport>& reused = matches[size].report.seats;
      prefetch_after(size);
      more = source.next(matches[size]);
      if (is_last()) return;
      // Or every slot would come to hold room for the largest match.
      if (reused.capacity() > 4 * reused.size()) reused.shrink_to_fit();
      seats += reused.size();
      ++size;
    }
  }

  /// The other thread's processor was the last to hold these, so they are asked for ahead of need.
  void prefetch_after(std::size_t index) const {
    constexpr std::size_t ahead = 2;
    if (index + 2 * ahead >= matches.size()) return;
    prefetch(std::span(&matches[index + 2 * ahead], 1));
    prefetch(std::span(matches[index + ahead].report.seats));
  }
};

}  // namespace

Error too_many_players(std::size_t line, std::string_view match) {
  return {ErrorCode::too_large, line_name(line),
          fmt::format("match {} has more than the limit of {} players", in_quotes(match),
                      limits::players_in_match)};
}

Result<void> for_each_match(MatchSource& source,
                            const std::function<void(const FileMatch&)>& visit) {
  for (FileMatch match; source.is_quick(); visit(match)) {
    BANZUKE_ASSIGN(const bool more, source.next(match));
    if (!more) return {};
  }
  std::array<Batch, 4> ring;
  std::size_t filled = 0;
  std::size_t visited = 0;
  std::mutex mutex;
  std::condition_variable_any changed;
  const auto advance = [&](std::size_t& count) {
    const std::lock_guard lock(mutex);
    ++count;
    changed.notify_all();
  };
  const auto await = [&](const std::stop_token& stop, const auto& condition) {
    std::unique_lock lock(mutex);
    return changed.wait(lock, stop, condition);
  };

  const std::jthread reader([&](const std::stop_token& stop) {
    while (await(stop, [&] { return filled - visited < ring.size(); })) {
      Batch& batch = ring[filled % ring.size()];
      batch.fill(source);
      const bool was_last = batch.is_last();
      advance(filled);
      if (was_last) return;
    }
  });
  for (;; advance(visited)) {
    await({}, [&] { return visited < filled; });
    const Batch& batch = ring[visited % ring.size()];
    for (std::size_t index = 0; index < batch.size; ++index) {
      batch.prefetch_after(index);
      visit(batch.matches[index]);
    }
    if (!batch.more) return batch.more.error();
    if (!*batch.more) return {};
  }
}

}  // namespace banzuke::formats::history
