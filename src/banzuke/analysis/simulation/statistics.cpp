#include "banzuke/analysis/simulation/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace banzuke::analysis::simulation {
namespace {

/// The 97.5th percentile of Student's t. Past the table, a series is right to two decimals.
double t_for(int freedom) {
  constexpr std::array exact{12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
  if (freedom <= std::ssize(exact)) return exact[freedom - 1];
  return 1.96 + 2.372 / freedom + 3.2 / (freedom * freedom);
}

}  // namespace

double mean_of(std::span<const double> values) {
  double sum = 0;
  int count = 0;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    sum += value;
    ++count;
  }
  return ratio(sum, count);
}

double margin_of(std::span<const double> values) {
  const double mean = mean_of(values);
  double squares = 0;
  int count = 0;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    squares += (value - mean) * (value - mean);
    ++count;
  }
  return count < 2 ? unknown : t_for(count - 1) * std::sqrt(squares / (count - 1) / count);
}

double quantile_of(std::vector<double> values, double share) {
  if (values.empty()) return unknown;
  std::ranges::sort(values);
  const double rank = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(rank);
  return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                   rank - std::floor(rank));
}

void Pairs::add(double x, double y) {
  ++count_;
  x_ += x;
  y_ += y;
  xx_ += x * x;
  xy_ += x * y;
  yy_ += y * y;
}

Pairs& Pairs::operator+=(const Pairs& others) {
  count_ += others.count_;
  x_ += others.x_;
  y_ += others.y_;
  xx_ += others.xx_;
  xy_ += others.xy_;
  yy_ += others.yy_;
  return *this;
}

double Pairs::correlation() const {
  if (count_ < 3) return unknown;
  const double spreads = (count_ * xx_ - x_ * x_) * (count_ * yy_ - y_ * y_);
  return ratio(count_ * xy_ - x_ * y_, std::sqrt(spreads));
}

double Pairs::deviation_of_y() const {
  return std::sqrt(ratio(std::max(count_ * yy_ - y_ * y_, 0.0), count_ * (count_ - 1)));
}

}  // namespace banzuke::analysis::simulation
