#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <numbers>
#include <string_view>

#include "banzuke/base/random.hpp"

namespace banzuke::analysis {

/// Seeded draws for invented players. The standard distributions differ between libraries.
class Chance {
 public:
  explicit Chance(Random random) : random_(random) {}
  /// Follows from some words, so that the same ids always have the same luck.
  explicit Chance(std::initializer_list<std::string_view> words) : random_(seed_of(words)) {}

  std::uint64_t bits() { return random_.next(); }
  /// From 0 up to 1.
  double share() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  bool happens(double probability) { return share() < probability; }
  /// Both ends included.
  int between(int low, int high) { return low + random_.index_below(high - low + 1); }
  /// With a mean of 1.
  double exponential() { return -std::log1p(-share()); }
  double normal() {
    const double radius = std::sqrt(2 * exponential());
    return radius * std::cos(2 * std::numbers::pi * share());
  }

 private:
  static std::uint64_t seed_of(std::initializer_list<std::string_view> words) {
    std::uint64_t seed = 0;
    for (const std::string_view word : words) {
      for (const char each : word) seed = seed * 257 + static_cast<unsigned char>(each);
      seed = Random(seed).next();
    }
    return seed;
  }

  Random random_;
};

}  // namespace banzuke::analysis
