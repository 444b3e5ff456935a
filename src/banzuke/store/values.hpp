#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "banzuke/base/time.hpp"
#include "banzuke/store/cell.hpp"

// What goes into a statement and what comes out of one, whatever the database.
namespace banzuke::store {

template <class T>
concept Whole = std::integral<T> || std::is_enum_v<T>;

/// Text that is stored as null when it is empty.
struct OrNull {
  std::string_view text;
};

struct Bytes {
  std::string_view data;
};

/// A parameter. Even a null has a type. Text must outlive it.
struct Value {
  enum class Type : std::uint8_t { whole, real, text, bytes };

  template <Whole T>
  Value(T value) : whole(static_cast<std::int64_t>(value)) {}
  Value(Duration value) : Value(value.count()) {}
  Value(Instant value) : Value(value.time_since_epoch()) {}
  Value(Period value) : Value(value.code) {}
  Value(double value) : type(Type::real), real(value) {}
  Value(std::string_view value) : type(Type::text), text(value) {}
  Value(const std::string& value) : type(Type::text), text(value) {}
  Value(OrNull value) : type(Type::text), is_null(value.text.empty()), text(value.text) {}
  Value(Bytes value) : type(Type::bytes), text(value.data) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : null(Value(T{}).type)) {}

  static Value null(Type of) {
    Value value(0);
    value.type = of;
    value.is_null = true;
    return value;
  }

  Type type = Type::whole;
  bool is_null = false;
  std::int64_t whole = 0;
  double real = 0;
  std::string_view text;
};

template <class... Each>
std::array<Value, sizeof...(Each)> values(const Each&... each) {
  return {Value(each)...};
}

/// The current row of a query. Its columns are read in order, and a null as 0 or as empty.
class Row {
 public:
  virtual ~Row() = default;

  template <class... Each>
  void read(Each&... each) {
    (get(each), ...);
  }
  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }

 protected:
  explicit Row(int first_column = 0) : column_(first_column) {}

 private:
  /// Unset for a null.
  [[nodiscard]] virtual std::optional<Value::Type> type_at(int column) const = 0;
  [[nodiscard]] virtual std::int64_t whole_at(int column) const = 0;
  [[nodiscard]] virtual double real_at(int column) const = 0;
  [[nodiscard]] virtual std::string_view text_at(int column) const = 0;

  template <Whole T>
  void get(T& value) {
    value = static_cast<T>(whole_at(column_++));
  }
  void get(double& value) { value = real_at(column_++); }
  void get(std::string& value) { value = text_at(column_++); }
  /// Lasts as long as the row.
  void get(std::string_view& value) { value = text_at(column_++); }
  void get(Duration& value) { value = Duration{next<std::int64_t>()}; }
  void get(Instant& value) { value = Instant{next<Duration>()}; }
  void get(Period& value) { get(value.code); }
  template <class T>
  void get(std::optional<T>& value) {
    if (type_at(column_)) return get(value.emplace());
    value.reset();
    ++column_;
  }
  void get(Cell& value) {
    const std::optional<Value::Type> type = type_at(column_);
    if (type == Value::Type::whole) return get(value.emplace<std::int64_t>());
    if (type == Value::Type::real) return get(value.emplace<double>());
    if (type) return get(value.emplace<std::string>());
    value = {};
    ++column_;
  }

  int column_;
};

}  // namespace banzuke::store
