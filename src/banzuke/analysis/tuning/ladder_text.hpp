#pragma once

#include <span>
#include <string>
#include <string_view>

#include "banzuke/analysis/tuning/candidates.hpp"

namespace banzuke::analysis::tuning {

/// A ladder file whose `[skill]` section can be replaced. The rest stays as it was written.
class LadderText {
 public:
  /// `rules` are those of `text`.
  LadderText(std::string_view text, const Rules& rules);

  /// `notes` are lines of comment for the head of the section.
  [[nodiscard]] std::string with(std::string_view model, std::span<const Setting> settings,
                                 std::span<const std::string> notes = {}) const;

 private:
  std::string before_;
  /// The section's keys that do not depend on its model.
  std::string kept_;
  std::string after_;
};

}  // namespace banzuke::analysis::tuning
