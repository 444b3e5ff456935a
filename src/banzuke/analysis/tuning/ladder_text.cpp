#include "banzuke/analysis/tuning/ladder_text.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

namespace banzuke::analysis::tuning {
namespace {

/// The section that a line such as `[skill]` or `[[skill.k]]` opens.
std::optional<std::string_view> section_opened_by(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t");
  if (first == std::string_view::npos || line[first] != '[') return std::nullopt;
  line.remove_prefix(std::min(line.find_first_not_of(" \t[\"'"), line.size()));
  return line.substr(0, line.find_first_of(" \t].\"'"));
}

}  // namespace

LadderText::LadderText(std::string_view text, const Rules& rules) {
  bool in_skill = false;
  bool past_skill = false;
  // Comments that lead up to the next heading are that section's.
  std::string comments;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (const auto section = section_opened_by(line)) in_skill = *section == "skill";
    past_skill = past_skill || in_skill;
    if (!in_skill) {
      (past_skill ? after_ : before_).append(std::exchange(comments, {})).append(line) += '\n';
    } else if (line.starts_with('#')) {
      comments.append(line) += '\n';
    } else {
      comments.clear();
    }
  }
  if (!past_skill) before_ += '\n';
  if (!after_.empty()) after_ = '\n' + after_;

  if (rules.points) return;
  kept_ = fmt::format("start = {}\n", rules.skill.start);
  if (rules.skill.floor) kept_ += fmt::format("floor = {}\n", *rules.skill.floor);
}

std::string LadderText::with(std::string_view model, std::span<const Setting> settings,
                             std::span<const std::string> notes) const {
  std::string text = before_ + "[skill]\n";
  for (const std::string& note : notes) text += "# " + note + '\n';
  text += fmt::format("model = \"{}\"\n", model) + kept_;
  for (const auto& [key, value, comment] : settings) {
    text += fmt::format("{:<28} # {}\n", fmt::format("{} = {}", key, value), comment);
  }
  return text + after_;
}

}  // namespace banzuke::analysis::tuning
