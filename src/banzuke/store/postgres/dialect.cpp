#include "banzuke/store/postgres/dialect.hpp"

#include <bit>
#include <cctype>

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>
#include <simdjson.h>

#include "banzuke/base/result.hpp"

namespace banzuke::store::postgres {
namespace {

struct TypeOids {
  unsigned one;
  unsigned array;
};

/// In the order of `Value::Type`: bigint, double precision, text and bytea.
constexpr std::array<TypeOids, 4> type_oids{{{20, 1016}, {701, 1022}, {25, 1009}, {17, 1001}}};

/// Dimensions, whether there is a null, the elements' type, the length and the first index.
constexpr std::size_t array_header_bytes = 20;

template <class Number>
void append(std::string& bytes, Number number) {
  boost::endian::native_to_big_inplace(number);
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Writes `prefix` and its number in place of each parameter.
std::string numbered(std::string_view sql, std::string_view prefix) {
  std::string text;
  int last = 0;
  for (std::size_t at = 0; at < sql.size(); ++at) {
    if (sql[at] != '?') {
      text += sql[at];
      continue;
    }
    text += prefix;
    const bool has_number = at + 1 < sql.size() && std::isdigit(sql[at + 1]) != 0;
    if (!has_number) text += std::to_string(++last);
  }
  return text;
}

std::size_t position_of(std::string_view word, const std::string& sql, std::size_t from = 0) {
  const std::size_t at = sql.find(word, from);
  require(at != std::string::npos, "a statement for many rows has the usual form");
  return at;
}

}  // namespace

std::string translate(std::string_view sql, Form form, std::size_t parameters) {
  if (form == Form::plain) return numbered(sql, "$");
  std::string arrays;
  std::string names;
  for (std::size_t number = 1; number <= parameters; ++number) {
    arrays += fmt::format("{}${}", number > 1 ? ", " : "", number);
    names += fmt::format("p{}, ", number);
  }
  const std::string given = fmt::format("unnest({}) WITH ORDINALITY given({}n)", arrays, names);
  std::string text = numbered(sql, "given.p");
  if (text.starts_with("SELECT")) {
    // OFFSET keeps the planner from joining the whole table instead.
    return fmt::format(
        "SELECT given.n, found.* FROM {}, LATERAL (SELECT * FROM ({}) one OFFSET 0) found", given,
        text);
  }
  if (text.starts_with("INSERT")) {
    constexpr std::string_view opening = "VALUES (";
    const std::size_t start = position_of(opening, text);
    text.replace(position_of(")", text, start), 1, " FROM " + given);
    return text.replace(start, opening.size(), "SELECT ");
  }
  return text.insert(position_of(" WHERE ", text),
                     (text.starts_with("UPDATE") ? " FROM " : " USING ") + given);
}

bool is_storable(const Value& value) {
  return value.type != Value::Type::text || value.text.empty() ||
         (value.text.find('\0') == std::string_view::npos && simdjson::validate_utf8(value.text));
}

Column::Column(Value::Type type) : type_(type), array_(array_header_bytes, '\0') {}

void Column::add(const Value& value) {
  require(value.type == type_, "a parameter has one type");
  ++count_;
  if (value.is_null || !is_storable(value)) {
    has_null_ = true;
    append(array_, std::int32_t{-1});
  } else if (type_ == Value::Type::whole || type_ == Value::Type::real) {
    append(array_, std::int32_t{8});
    append(array_,
           type_ == Value::Type::whole ? value.whole : std::bit_cast<std::int64_t>(value.real));
  } else {
    append(array_, static_cast<std::int32_t>(value.text.size()));
    array_ += value.text;
  }
}

unsigned Column::type_oid(Form form) const {
  const TypeOids& oids = type_oids.at(static_cast<std::size_t>(type_));
  return form == Form::plain ? oids.one : oids.array;
}

std::string_view Column::data(Form form) {
  if (form == Form::plain) {
    if (has_null_) return {};
    return std::string_view(array_).substr(array_header_bytes + sizeof(std::int32_t));
  }
  std::string header;
  for (const std::uint32_t number : {1U, has_null_ ? 1U : 0U, type_oid(Form::plain), count_, 1U}) {
    append(header, number);
  }
  return array_.replace(0, header.size(), header);
}

void add_row(std::vector<Column>& columns, std::span<const Value> row) {
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (at == columns.size()) columns.emplace_back(row[at].type);
    columns[at].add(row[at]);
  }
}

Value::Type type_of(unsigned oid) {
  for (const Value::Type type : {Value::Type::real, Value::Type::text, Value::Type::bytes}) {
    if (oid == type_oids.at(static_cast<std::size_t>(type)).one) return type;
  }
  return Value::Type::whole;
}

}  // namespace banzuke::store::postgres
