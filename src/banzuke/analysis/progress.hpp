#pragma once

#include <functional>

namespace banzuke::analysis {

/// Is told how much of some long work is done, from 0 to 1. Any thread may call it, several at
/// once, so the shares may come out of order. An empty one is not called.
using Progress = std::function<void(double done)>;

}  // namespace banzuke::analysis
