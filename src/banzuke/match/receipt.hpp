#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace banzuke {

enum class StepKind : std::uint8_t {
  elo,
  skill,
  base,
  gap,
  in_placement,
  against_placement,
  bots,
  penalty,
  floor,
  /// Of a promotion.
  protection,
  /// The largest rating that can be held.
  limit,
};

std::string_view name_of(StepKind kind);

struct ReceiptStep {
  StepKind kind = StepKind::skill;
  /// What this step added to the visible rating. Before the bounds, it can exceed any rating.
  std::int64_t amount = 0;
  /// K under Elo; the multiplier of `gap`, the placement steps and `bots`.
  double factor = 0;
  /// Under Elo, the result that the ratings predicted, from 0 to 1.
  double expected = 0;

  friend bool operator==(const ReceiptStep&, const ReceiptStep&) = default;
};

/// The steps of one change of rating. Their amounts are whole, and add up to it: each is the
/// difference between the rounded totals before and after the step.
class Receipt {
 public:
  void add(const ReceiptStep& step) { steps_.at(size_++) = step; }
  [[nodiscard]] std::span<const ReceiptStep> steps() const { return {steps_.data(), size_}; }
  [[nodiscard]] std::int64_t total() const;

 private:
  std::array<ReceiptStep, 6> steps_;
  std::size_t size_ = 0;
};

}  // namespace banzuke
