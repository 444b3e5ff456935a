#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace banzuke::analysis::simulation {

/// Stands for a figure that nothing was seen of. Each function here gives it for want of values.
inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

inline double ratio(double part, double whole) { return whole > 0 ? part / whole : unknown; }

/// Leaves out what is unknown, as `margin_of` does.
double mean_of(std::span<const double> values);

/// Half the width of the 95% interval of their mean, by Student's t.
double margin_of(std::span<const double> values);

/// The value with this share of the others below it, between two if need be.
double quantile_of(std::vector<double> values, double share);

/// Gathers pairs of values, for their correlation.
class Pairs {
 public:
  void add(double x, double y);
  Pairs& operator+=(const Pairs& others);

  [[nodiscard]] std::int64_t count() const { return static_cast<std::int64_t>(count_); }
  [[nodiscard]] double correlation() const;
  [[nodiscard]] double deviation_of_y() const;

 private:
  double count_ = 0;
  double x_ = 0;
  double y_ = 0;
  double xx_ = 0;
  double xy_ = 0;
  double yy_ = 0;
};

}  // namespace banzuke::analysis::simulation
