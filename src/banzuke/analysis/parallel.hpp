#pragma once

#include <cstddef>
#include <functional>

namespace banzuke::analysis {

/// The cores that this process may run on.
std::size_t usable_cores();

/// Calls `work` once for each index below `count`, on up to `threads` threads, of which the
/// caller's is one, and returns when all are done. Indexes are begun in order. Work that writes
/// only to its own index gives the same answer on any number of threads.
void parallel_for(std::size_t count, const std::function<void(std::size_t index)>& work,
                  std::size_t threads = usable_cores());

}  // namespace banzuke::analysis
