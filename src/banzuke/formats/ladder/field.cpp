#include "banzuke/formats/ladder/field.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/ladder/literals.hpp"

namespace banzuke::formats::ladder {
namespace {

using Kind = Node::Kind;

constexpr Duration longest_duration = std::chrono::days{365};

std::string describe(const Node& node) {
  switch (node.kind) {
    case Kind::table:
      return "a table";
    case Kind::list:
      return "a list";
    case Kind::date:
      return "a date or time";
    case Kind::string:
      return in_quotes(node.text);
    default:
      return node.text;
  }
}

}  // namespace

void Field::fault(std::string message) const { findings_->add({line_, path_, std::move(message)}); }

bool Field::refuse(std::string_view expected) const {
  fault(fmt::format("must be {}, not {}", expected, describe(*node_)));
  return false;
}

Field Field::required() const {
  if (node_ == nullptr && in_table_ && is_sound()) fault("is missing");
  return *this;
}

Field Field::table() const {
  if (node_ != nullptr && !is(Kind::table)) {
    const bool is_section = path_ == node_->key;
    refuse(is_section ? fmt::format("a section, [{}]", path_) : "a table, { key = value }");
  }
  return *this;
}

Field Field::child(const Node* node, std::string path, std::string_view step) const {
  Field field = *this;
  field.node_ = node;
  field.path_ = std::move(path);
  field.line_ = node != nullptr ? node->line : line_;
  field.in_table_ = is(Kind::table);
  field.under_doubt_ = node == nullptr && !field.in_table_ && !is_sound();
  if (learning_ != nullptr) {
    field.route_.emplace_back(step);
    learning_->add(field.route_);
  }
  return field;
}

Field Field::operator[](std::string_view key) const {
  const Node* node = nullptr;
  if (is(Kind::table)) {
    const auto found = std::ranges::find(node_->children, key, &Node::key);
    if (found != node_->children.end()) node = &*found;
  }
  return child(node, join_key(path_, key), key);
}

std::vector<Field> Field::items(std::size_t least, std::size_t most) const {
  if (learning_ != nullptr) return {child(nullptr, path_, Schema::any_item)};
  if (node_ == nullptr) return {};
  if (!is(Kind::list)) {
    refuse("a list, [a, b]");
    return {};
  }
  const std::size_t count = node_->children.size();
  if (count < least || count > most) {
    const std::size_t bound = count < least ? least : most;
    fault(fmt::format("must have at {} {} {}, not {}", count < least ? "least" : "most", bound,
                      bound == 1 ? "entry" : "entries", count));
    return {};
  }
  std::vector<Field> fields;
  fields.reserve(count);
  for (const Node& item : node_->children) {
    fields.push_back(child(&item, join_index(path_, fields.size()), Schema::any_item));
  }
  return fields;
}

std::vector<Field> Field::entries(std::size_t most) const {
  if (learning_ != nullptr) return {child(nullptr, path_, Schema::any_key)};
  if (!table().is(Kind::table)) return {};
  if (node_->children.size() > most) {
    fault(fmt::format("must have at most {} entries, not {}", most, node_->children.size()));
    return {};
  }
  std::vector<Field> fields;
  fields.reserve(node_->children.size());
  for (const Node& entry : node_->children) {
    fields.push_back(child(&entry, join_key(path_, entry.key), Schema::any_key));
  }
  return fields;
}

bool Field::has_valid_id() const {
  if (node_ == nullptr) return false;
  const auto checked = check_text(path_, key());
  if (!checked) fault("the id " + checked.error().message);
  return static_cast<bool>(checked);
}

bool Field::read(bool& target) const {
  if (node_ == nullptr) return false;
  if (!is(Kind::boolean)) return refuse("true or false");
  target = node_->text == "true";
  return true;
}

bool Field::read(int& target, int min, int max) const {
  std::int64_t wide = 0;
  if (!read(wide, min, max)) return false;
  target = static_cast<int>(wide);
  return true;
}

bool Field::read(std::int64_t& target, std::int64_t min, std::int64_t max) const {
  if (node_ == nullptr) return false;
  std::optional<Fraction> value;
  if (is(Kind::integer) || is(Kind::decimal)) value = parse_exact(node_->text);
  if (!value || value->denominator != 1 || value->numerator < min || value->numerator > max) {
    return refuse(fmt::format("a whole number from {} to {}{}", min, max,
                              is(Kind::string) ? " without quotes" : ""));
  }
  target = value->numerator;
  return true;
}

bool Field::read(double& target, double min, double max) const {
  if (node_ == nullptr) return false;
  std::optional<double> value;
  if (is(Kind::integer) || is(Kind::decimal)) value = node_->number;
  if (is(Kind::string)) {
    if (const auto exact = parse_exact(node_->text)) value = exact->to_double();
  }
  if (!value || std::isnan(*value) || *value < min || *value > max) {
    return refuse(fmt::format("a number from {} to {}", min, max));
  }
  target = *value;
  return true;
}

bool Field::read(Fraction& target, int max, std::int64_t max_denominator) const {
  if (node_ == nullptr) return false;
  const auto value = parse_exact(node_->text);
  if (!value) return refuse(R"(an exact number of up to 18 digits, such as 0.5, "20%" or "1/3")");
  const std::int64_t whole = value->numerator / value->denominator;
  if (value->numerator < 0 || (whole >= max && *value != Fraction{max, 1})) {
    return refuse(max == 1 ? R"(from "0%" to "100%")" : fmt::format("from 0 to {}", max));
  }
  if (value->denominator > max_denominator) {
    fault(fmt::format(R"({} is too fine: its denominator is over {}; round it, or write a )"
                      R"(fraction such as "1/3")",
                      describe(*node_), max_denominator));
    return false;
  }
  target = *value;
  return true;
}

bool Field::read(Duration& target, Duration min) const {
  if (node_ == nullptr) return false;
  if (is(Kind::integer) || is(Kind::decimal)) {
    if (parse_duration(node_->text + "s")) {
      fault(fmt::format(R"(needs a unit and quotes, such as "{0}s" or "{0}m")", node_->text));
      return false;
    }
  }
  const auto value = is(Kind::string) ? parse_duration(node_->text) : std::nullopt;
  if (!value) return refuse(R"(a duration such as "500ms", "30s", "1m30s", "24h" or "7d")");
  if (*value < min || *value > longest_duration) {
    return refuse(fmt::format(R"(from "{}" to "{}")", format_duration(min),
                              format_duration(longest_duration)));
  }
  target = *value;
  return true;
}

bool Field::read(std::optional<Duration>& target, Duration min) const {
  Duration value{};
  if (!read(value, min)) return false;
  target = value;
  return true;
}

bool Field::read(Instant& target, const Calendar& calendar) const {
  if (node_ == nullptr) return false;
  const auto value =
      is(Kind::string) || is(Kind::date) ? calendar.parse(node_->text) : std::nullopt;
  if (!value) return refuse(R"(a date such as "2027-04-01" or "2027-04-01 05:00")");
  target = *value;
  return true;
}

bool Field::read(std::string& target, std::size_t max_bytes) const {
  if (node_ == nullptr) return false;
  if (!is(Kind::string)) return refuse("text in quotes");
  if (const auto checked = check_text(path_, node_->text, max_bytes); !checked) {
    fault(checked.error().message);
    return false;
  }
  target = node_->text;
  return true;
}

std::optional<std::size_t> Field::choice(std::span<const std::string_view> words) const {
  if (node_ == nullptr) return std::nullopt;
  const auto found = std::ranges::find(words, node_->text);
  if (is(Kind::string) && found != words.end()) {
    return static_cast<std::size_t>(found - words.begin());
  }
  fault(fmt::format("cannot be {}{}", describe(*node_), suggestion(node_->text, words)));
  return std::nullopt;
}

}  // namespace banzuke::formats::ladder
