#pragma once

#include <span>
#include <string>

#include "banzuke/analysis/evaluation.hpp"
#include "banzuke/formats/json_writer.hpp"

// Ladders' evaluations over one stretch of a history, side by side. Differences are from the first.
namespace banzuke::analysis {

struct EvaluatedLadder {
  /// As the caller named it.
  std::string ladder;
  std::string model;
  Evaluation evaluation;
};
using Comparison = std::span<const EvaluatedLadder>;

/// The members `scored` and `ladders`.
void write_comparison(formats::JsonWriter& json, Comparison ladders);
std::string comparison_csv(Comparison ladders);
std::string comparison_table(Comparison ladders);
/// `scope` says in a sentence which matches were scored.
std::string comparison_html(Comparison ladders, const std::string& scope);

}  // namespace banzuke::analysis
