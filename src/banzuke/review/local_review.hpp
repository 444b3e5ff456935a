#pragma once

#include <memory>
#include <string>
#include <vector>

#include "banzuke/review/collusion.hpp"

namespace banzuke::review {

/// Rates plain results on a ladder in memory and scans them, for a history that no server holds.
/// A result does not say whether it came from a room or was disputed.
class LocalReview {
 public:
  /// The rules must outlive it.
  explicit LocalReview(const Rules& rules);
  ~LocalReview();
  LocalReview(LocalReview&&) noexcept;
  LocalReview& operator=(LocalReview&&) noexcept;

  /// A refused result changes nothing.
  Result<void> record(const Report& report);

  [[nodiscard]] std::vector<Suspicion> suspicions() const;
  /// Everybody's id, by the number that stands for them.
  [[nodiscard]] const std::vector<std::string>& players() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace banzuke::review
