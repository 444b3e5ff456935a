#pragma once

#include <cstddef>
#include <span>

#include "banzuke/rating/model.hpp"
#include "banzuke/rating/scratch.hpp"

namespace banzuke::rating {

struct Performance {
  double mean = 0;
  double variance = 0;
};

/// The performance that a model expects of every side in a match. The model must outlive it.
class Field : public Scratch<Performance> {
 public:
  Field(const Model& model, std::span<const Entrant> entrants);
  Field(Model&& model, std::span<const Entrant> entrants) = delete;

  /// The chance that one side beats another, given that they do not tie.
  [[nodiscard]] double chance(std::size_t side, std::size_t opponent) const;

 private:
  const Model& model_;
};

}  // namespace banzuke::rating
