#pragma once

#include <array>

#include "banzuke/formats/history/columns.hpp"

namespace banzuke::formats::history {

/// Splits a cell such as `Ann & Bob` into its players. As `Trinidad & Tobago` is one name, the
/// table's other cells have to show that a sign joins team-mates, unless the user has said.
class TeamCells {
 public:
  /// The table must outlive this. `stated` is as in Options.
  TeamCells(const Table& table, const std::string& stated);

  /// False for most single names, quickly.
  [[nodiscard]] bool may_hold_several(std::string_view cell) const {
    bool found = false;
    for (const unsigned char byte : cell) found |= ends_a_sign_[byte];
    return found;
  }
  /// Gives at least one part.
  Result<void> split(std::string_view cell, std::vector<std::string_view>& parts);

  /// What was made of the signs that the cells held, each remark after a `; `.
  [[nodiscard]] std::string describe() const;

 private:
  Result<void> settle(std::string_view open_cell);
  void watch_for(const std::vector<std::string>& signs);

  const Table& table_;
  std::array<bool, 256> ends_a_sign_{};
  bool settled_;
  /// The signs that split a cell, and one that was seen and does not.
  std::vector<std::string> separators_;
  std::string kept_whole_;
};

}  // namespace banzuke::formats::history
