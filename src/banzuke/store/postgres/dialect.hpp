#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/store/values.hpp"

// Our SQL and values as PostgreSQL takes them.
namespace banzuke::store::postgres {

enum class Form : std::uint8_t {
  plain,
  /// Each parameter is an array, and the statement applies to every element. A query's rows start
  /// with the number of their element, from 1.
  for_each
};

std::string translate(std::string_view sql, Form form, std::size_t parameters);

/// False for text that no column can hold: with a zero byte, or not UTF-8.
bool is_storable(const Value& value);

/// One parameter over any number of rows, in the binary format.
class Column {
 public:
  explicit Column(Value::Type type);

  /// What is not storable is added as a null, which is equal to nothing.
  void add(const Value& value);

  [[nodiscard]] unsigned type_oid(Form form) const;
  /// The array, or its only element. A null has no data.
  std::string_view data(Form form);
  [[nodiscard]] std::size_t size() const { return count_; }

 private:
  Value::Type type_;
  std::string array_;
  std::uint32_t count_ = 0;
  bool has_null_ = false;
};

/// Adds a row to the columns, which it makes if there are none.
void add_row(std::vector<Column>& columns, std::span<const Value> row);

Value::Type type_of(unsigned oid);

}  // namespace banzuke::store::postgres
