#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "banzuke/base/fraction.hpp"
#include "banzuke/base/limits.hpp"
#include "banzuke/base/time.hpp"
#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/ladder/findings.hpp"
#include "banzuke/formats/ladder/schema.hpp"
#include "banzuke/formats/ladder/toml_tree.hpp"

namespace banzuke::formats::ladder {

/// A key of the file, which may be absent. Each `read` checks the value, then stores it and gives
/// true; or else leaves the target at its default, and reports a fault unless the key is absent.
///
/// A reader must ask for all its keys even where their table is absent: that is how the schema
/// learns them.
class Field {
 public:
  Field(const Node& root, Findings& findings) : findings_(&findings), node_(&root) {}
  /// The root of a file with no keys, which adds to `schema` whatever is asked of it.
  Field(Schema& schema, Findings& findings) : findings_(&findings), learning_(&schema) {}

  /// Whether the file has this key.
  explicit operator bool() const { return node_ != nullptr; }
  [[nodiscard]] bool is(Node::Kind kind) const { return node_ != nullptr && node_->kind == kind; }
  /// False if this has a fault, holds one, or seems to be misspelt or misplaced. A check that
  /// rests on an unsound value is skipped, as it would only repeat that fault.
  [[nodiscard]] bool is_sound() const { return !under_doubt_ && !findings_->doubts(path_); }
  [[nodiscard]] const std::string& path() const { return path_; }
  /// The last part of the path, for a key that is present.
  [[nodiscard]] const std::string& key() const { return node_->key; }

  void fault(std::string message) const;
  /// A fault if the key is absent though its table is there.
  [[nodiscard]] Field required() const;
  /// A fault if the key is present and not a table.
  [[nodiscard]] Field table() const;

  [[nodiscard]] Field operator[](std::string_view key) const;
  /// The items of a list of that many.
  [[nodiscard]] std::vector<Field> items(std::size_t least, std::size_t most) const;
  /// The entries of a table whose keys the author chooses, in the file's order.
  [[nodiscard]] std::vector<Field> entries(std::size_t most) const;

  bool read(bool& target) const;
  bool read(int& target, int min, int max) const;
  bool read(std::int64_t& target, std::int64_t min, std::int64_t max) const;
  bool read(double& target, double min, double max) const;
  /// From 0 to `max`.
  bool read(Fraction& target, int max, std::int64_t max_denominator) const;
  bool read(Duration& target, Duration min = {}) const;
  bool read(std::string& target, std::size_t max_bytes = limits::id_bytes) const;
  bool read(std::optional<Duration>& target, Duration min = {}) const;
  /// A date, or a date and a time in quotes. One with no offset is local.
  bool read(Instant& target, const Calendar& calendar) const;

  template <class T>
  bool read(std::optional<T>& target, T min, T max) const {
    T value{};
    if (!read(value, min, max)) return false;
    target = value;
    return true;
  }

  /// The position of the value among `words`.
  [[nodiscard]] std::optional<std::size_t> choice(std::span<const std::string_view> words) const;

  /// `words` spell the enumerators, in their order.
  template <class Enum>
  void read_word(Enum& target, std::initializer_list<std::string_view> words) const {
    if (const auto index = choice(words)) target = static_cast<Enum>(*index);
  }

  /// Checks a key that the author chose, as an id.
  [[nodiscard]] bool has_valid_id() const;

 private:
  [[nodiscard]] Field child(const Node* node, std::string path, std::string_view step) const;
  /// Reports that the value is not what it must be. Gives false.
  bool refuse(std::string_view expected) const;

  Findings* findings_;
  const Node* node_ = nullptr;
  std::string path_;
  /// Its own, or if absent, that of the nearest table around it.
  int line_ = 1;
  bool in_table_ = false;
  /// Absent because what should hold it is itself at fault.
  bool under_doubt_ = false;
  Schema* learning_ = nullptr;
  std::vector<std::string> route_;
};

}  // namespace banzuke::formats::ladder
