#include "banzuke/analysis/tuning/minimise.hpp"

#include <cmath>
#include <limits>
#include <memory>

#include <nlopt.h>

#include "banzuke/analysis/parallel.hpp"

namespace banzuke::analysis::tuning {
namespace {

/// The first step is as long as the slope is steep, and a log loss is nearly flat.
constexpr double magnification = 30;

class Search {
 public:
  Search(nlopt_algorithm algorithm, std::span<const Unknown> unknowns, const Cost& cost,
         std::size_t threads)
      : unknowns_(unknowns),
        cost_(cost),
        threads_(threads),
        optimiser_(nlopt_create(algorithm, static_cast<unsigned>(unknowns.size())), nlopt_destroy) {
    require(optimiser_ != nullptr, "NLopt has the algorithm");
    for (int i = 0; i < std::ssize(unknowns); ++i) {
      nlopt_set_lower_bound(optimiser(), i, unknowns[i].min);
      nlopt_set_upper_bound(optimiser(), i, unknowns[i].max);
    }
  }

  [[nodiscard]] nlopt_opt optimiser() const { return optimiser_.get(); }

  Minimum run() {
    std::vector<double> values = guesses_of(unknowns_);
    nlopt_set_min_objective(optimiser(), objective, this);
    // A search that ends on rounding errors has still found its best point.
    double ignored = 0;
    nlopt_optimize(optimiser(), values.data(), &ignored);
    require(!best_.values.empty(), "NLopt accepts the search");
    return best_;
  }

 private:
  static double objective(unsigned count, const double* values, double* slopes, void* search) {
    return magnification * static_cast<Search*>(search)->measure({values, values + count}, slopes);
  }

  double measure(std::vector<double> values, double* slopes) {
    const std::size_t count = values.size();
    // NLopt may stray past a bound by a rounding error.
    for (std::size_t i = 0; i < count; ++i) {
      values[i] = std::fmin(std::fmax(values[i], unknowns_[i].min), unknowns_[i].max);
    }
    // After a step that it liked, it asks for the slopes at the same point.
    const bool is_known = values == best_.values;
    constexpr double step = 1e-4;
    std::vector<double> costs(slopes != nullptr ? count + 1 : 1, best_.cost);
    parallel_for(
        costs.size(),
        [&](std::size_t index) {
          if (index == 0 && is_known) return;
          std::vector<double> moved = values;
          if (index > 0) moved[index - 1] += step;
          costs[index] = cost_(moved);
        },
        threads_);
    for (std::size_t i = 1; i < costs.size(); ++i) {
      slopes[i - 1] = magnification * (costs[i] - costs[0]) / step;
    }
    if (costs[0] < best_.cost) best_ = {std::move(values), costs[0]};
    return costs[0];
  }

  std::span<const Unknown> unknowns_;
  const Cost& cost_;
  std::size_t threads_;
  std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser_;
  Minimum best_{{}, std::numeric_limits<double>::infinity()};
};

}  // namespace

Minimum minimise_by_sampling(std::span<const Unknown> unknowns, const Cost& cost) {
  Search search(NLOPT_LN_BOBYQA, unknowns, cost, 1);
  nlopt_set_initial_step1(search.optimiser(), 0.5);
  nlopt_set_xtol_abs1(search.optimiser(), 0.03);
  nlopt_set_maxeval(search.optimiser(), 60);
  return search.run();
}

Minimum minimise_by_slope(std::span<const Unknown> unknowns, const Cost& cost,
                          std::size_t threads) {
  Search search(NLOPT_LD_SLSQP, unknowns, cost, threads);
  nlopt_set_ftol_abs(search.optimiser(), magnification * 3e-6);
  nlopt_set_maxeval(search.optimiser(), 60);
  return search.run();
}

}  // namespace banzuke::analysis::tuning
