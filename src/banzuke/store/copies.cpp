#include "banzuke/store/copies.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "banzuke/base/text.hpp"
#include "banzuke/store/database.hpp"
#include "banzuke/store/export_file.hpp"
#include "banzuke/store/opening.hpp"
#include "banzuke/store/postgres/session.hpp"
#include "banzuke/store/postgres/setup.hpp"
#include "banzuke/store/sqlite/setup.hpp"
#include "banzuke/store/tables/head.hpp"

namespace banzuke::store {
namespace {

/// The statements are found by their addresses, so a list of these stays as it is while it is used.
struct Table {
  TableHeading heading;
  std::vector<Value::Type> types;
  std::string select;
  std::string insert;
  bool restored = false;
};

Result<void> describe(Table& table, Connection& blank) {
  TableHeading& heading = table.heading;
  BANZUKE_TRY(blank.each(
      "SELECT name, type FROM pragma_table_info(?) ORDER BY cid",
      [&](Row& row) {
        row.read(heading.columns.emplace_back());
        const auto type = row.next<std::string_view>();
        table.types.push_back(type == "INTEGER" ? Value::Type::whole
                              : type == "REAL"  ? Value::Type::real
                                                : Value::Type::text);
      },
      heading.name));
  std::vector<std::string> key;
  BANZUKE_TRY(blank.each(
      "SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk",
      [&](Row& row) { row.read(key.emplace_back()); }, heading.name));
  const std::string columns = fmt::to_string(fmt::join(heading.columns, ", "));
  table.select = fmt::format("SELECT {} FROM {}{}{}", columns, heading.name,
                             key.empty() ? "" : " ORDER BY ", fmt::join(key, ", "));
  table.insert = fmt::format("INSERT INTO {} ({}) VALUES ({})", heading.name, columns,
                             fmt::join(std::vector(heading.columns.size(), '?'), ", "));
  return {};
}

/// Those that both databases have at that version of the schema, and none that an operator has
/// added.
Result<std::vector<Table>> tables_at(std::int64_t version) {
  BANZUKE_ASSIGN(const auto blank, sqlite::open_for_writing(
                                       ":memory:", embedded::sqlite_migrations().first(version)));
  std::vector<Table> tables;
  BANZUKE_TRY(blank->each("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name",
                          [&](Row& row) { row.read(tables.emplace_back().heading.name); }));
  for (Table& table : tables) BANZUKE_TRY(describe(table, *blank));
  return tables;
}

/// Empty tables at that version, from which they are migrated as any database is, in a transaction.
Result<ConnectionPointer> open_blank(const std::string& location, std::int64_t version) {
  ConnectionPointer connection;
  if (is_postgres(location)) {
    const auto migrations = embedded::postgres_migrations();
    BANZUKE_ASSIGN(connection, postgres::Session::open({.url = location, .needs_primary = true}));
    BANZUKE_ASSIGN(const std::int64_t found,
                   postgres::begin_migrating(*connection, std::ssize(migrations)));
    if (found > 0) {
      return database_error(
          "holds Banzuke's tables already, and is left as it is; restore into a new one");
    }
    // The rows may come slowly, through a pipe.
    BANZUKE_TRY(connection->run_script("SET LOCAL idle_in_transaction_session_timeout = 0"));
    BANZUKE_TRY(postgres::apply(*connection, 0, migrations.first(version)));
  } else {
    BANZUKE_ASSIGN(connection, sqlite::open_for_writing(
                                   location, embedded::sqlite_migrations().first(version)));
    // A file that is not finished is thrown away, so it needs no log.
    BANZUKE_TRY(
        connection->run_script("PRAGMA journal_mode = OFF; PRAGMA cache_size = -262144; BEGIN"));
  }
  BANZUKE_TRY(connection->run("DELETE FROM head"));
  return connection;
}

/// Unset if the cell is of another type. JSON does not tell 25 from 25.0.
std::optional<Value> value_of(const Cell& cell, Value::Type type) {
  if (std::holds_alternative<std::monostate>(cell)) return Value::null(type);
  if (const auto* whole = std::get_if<std::int64_t>(&cell);
      whole != nullptr && type != Value::Type::text) {
    return type == Value::Type::real ? Value(static_cast<double>(*whole)) : Value(*whole);
  }
  if (const auto* real = std::get_if<double>(&cell); real != nullptr && type == Value::Type::real)
    return Value(*real);
  if (const auto* text = std::get_if<std::string>(&cell);
      text != nullptr && type == Value::Type::text)
    return Value(*text);
  return std::nullopt;
}

Result<void> insert(Connection& connection, const Table& table, const std::vector<Cell>& cells) {
  std::vector<Value> row;
  row.reserve(cells.size());
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const std::optional<Value> value = value_of(cells[at], table.types[at]);
    if (!value) {
      return invalid({}, fmt::format("{}.{} cannot hold a value of this type", table.heading.name,
                                     table.heading.columns[at]));
    }
    // SQLite would take it, and could then never move to PostgreSQL.
    if (value->text.find('\0') != std::string_view::npos) {
      return invalid({}, fmt::format("{}.{} cannot hold a zero byte", table.heading.name,
                                     table.heading.columns[at]));
    }
    row.push_back(*value);
  }
  return connection.defer_values(table.insert.c_str(), row);
}

template <class Take>
Result<void> each_row(Connection& connection, const Table& table, const Take& take) {
  std::vector<Cell> cells(table.types.size());
  return connection.scan(table.select.c_str(), [&](Row& row) {
    for (Cell& cell : cells) row.read(cell);
    return take(cells);
  });
}

Result<void> load_rows(ExportReader& reader, std::vector<Table>& tables, Connection& connection) {
  const Table* current = nullptr;
  while (true) {
    BANZUKE_ASSIGN(const ExportReader::Item item, reader.next());
    if (const auto* row = std::get_if<std::vector<Cell>>(&item)) {
      require(current != nullptr, "a row comes after its table");
      const Result<void> stored = insert(connection, *current, *row);
      if (!stored) return reader.fault(stored.error().message);
    } else if (const auto* heading = std::get_if<TableHeading>(&item)) {
      const auto table = std::ranges::find(tables, *heading, &Table::heading);
      if (table == tables.end() || std::exchange(table->restored, true)) {
        return reader.fault(in_quotes(heading->name) +
                            " is repeated, or is not a table with these columns");
      }
      current = &*table;
    } else {
      const auto absent = std::ranges::find(tables, false, &Table::restored);
      if (absent == tables.end()) return {};
      return invalid({}, "lacks the table " + absent->heading.name);
    }
  }
}

}  // namespace

Result<void> copy_database(const std::string& from, const std::string& to) {
  BANZUKE_ASSIGN(const Opened source, open_snapshot(from));
  if (!is_postgres(from) && !is_postgres(to)) {
    source.connection->roll_back();
    return source.connection->run("VACUUM INTO ?", to);
  }
  BANZUKE_ASSIGN(const std::vector<Table> tables, tables_at(source.version));
  BANZUKE_ASSIGN(const ConnectionPointer target, open_blank(to, source.version));
  for (const Table& table : tables) {
    BANZUKE_TRY(each_row(*source.connection, table,
                         [&](const auto& cells) { return insert(*target, table, cells); }));
  }
  return target->commit();
}

Result<std::int64_t> export_database(const std::string& from, std::FILE* to) {
  BANZUKE_ASSIGN(const Opened source, open_snapshot(from));
  BANZUKE_ASSIGN(const std::vector<Table> tables, tables_at(source.version));
  ExportWriter writer(to, source.version);
  for (const Table& table : tables) {
    writer.begin_table(table.heading);
    BANZUKE_TRY(
        each_row(*source.connection, table, [&](const auto& cells) { return writer.add(cells); }));
  }
  return writer.finish();
}

Result<std::int64_t> restore_database(std::FILE* exported, const std::string& to) {
  ExportReader reader(exported);
  BANZUKE_ASSIGN(const std::int64_t version, reader.schema());
  if (version > std::ssize(embedded::sqlite_migrations()))
    return invalid({}, "is from a newer Banzuke");
  BANZUKE_ASSIGN(std::vector<Table> tables, tables_at(version));
  BANZUKE_ASSIGN(const ConnectionPointer target, open_blank(to, version));
  BANZUKE_TRY(load_rows(reader, tables, *target));
  BANZUKE_TRY(check_one_head(*target));
  BANZUKE_TRY(target->commit());
  return reader.rows();
}

}  // namespace banzuke::store
