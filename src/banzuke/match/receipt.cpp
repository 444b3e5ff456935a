#include "banzuke/match/receipt.hpp"

#include "banzuke/base/result.hpp"

namespace banzuke {

std::string_view name_of(StepKind kind) {
  switch (kind) {
    case StepKind::elo:
      return "elo";
    case StepKind::skill:
      return "skill";
    case StepKind::base:
      return "base";
    case StepKind::gap:
      return "gap";
    case StepKind::in_placement:
      return "in_placement";
    case StepKind::against_placement:
      return "against_placement";
    case StepKind::bots:
      return "bots";
    case StepKind::penalty:
      return "penalty";
    case StepKind::floor:
      return "floor";
    case StepKind::protection:
      return "protection";
    case StepKind::limit:
      return "limit";
  }
  crash("a receipt step without a name");
}

std::int64_t Receipt::total() const {
  std::int64_t sum = 0;
  for (const ReceiptStep& step : steps()) sum += step.amount;
  return sum;
}

}  // namespace banzuke
