#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "banzuke/analysis/progress.hpp"

namespace banzuke::cli {

/// A bar on standard error, if that is a terminal. It appears once the work has taken a moment, and
/// is wiped when this is destroyed, so let it go before printing.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// From 0 to 1, from any thread. The bar never goes back.
  void show(double done);
  /// Calls `show`, and must not outlive this.
  [[nodiscard]] analysis::Progress callback() {
    return [this](double done) { show(done); };
  }

 private:
  const std::string label_;
  const bool is_on_terminal_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_draw_;
  double done_ = 0;
  bool is_drawn_ = false;
};

}  // namespace banzuke::cli
