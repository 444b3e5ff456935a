#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/store/values.hpp"

namespace banzuke::store {

/// A connection to either kind of database, used by one thread at a time. Every failure is
/// `storage_unavailable`.
///
/// SQL is written once, with `?` or `?N` for its parameters, and for one row. `defer` and `look_up`
/// let a database across a network take many rows in one statement. Statements are prepared once
/// and found again by the address of their SQL, which must be a constant.
///
/// A visitor gives nothing, or whether to go on, or that or an error.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Runs any number of statements, without keeping them.
  virtual Result<void> run_script(const std::string& sql) = 0;
  /// Starts a transaction that sees no later commit, and writes nothing.
  virtual Result<void> begin_snapshot() = 0;
  virtual Result<void> begin_writing() = 0;
  virtual Result<void> commit() = 0;
  /// Ends the transaction, if there is one.
  virtual void roll_back() = 0;
  [[nodiscard]] virtual bool in_transaction() const = 0;

  /// For rows that fit in memory. The visitor may use the connection.
  template <class Visit, class... Each>
  Result<void> each(const char* sql, const Visit& visit, const Each&... given) {
    return query(sql, values(given...), Rows::few, [&](Row& row) { return go_on(visit, row); });
  }

  /// For any number of rows. The visitor must not use the connection.
  template <class Visit, class... Each>
  Result<void> scan(const char* sql, const Visit& visit, const Each&... given) {
    return query(sql, values(given...), Rows::many, [&](Row& row) { return go_on(visit, row); });
  }

  template <class... Each>
  Result<void> run(const char* sql, const Each&... given) {
    return each(sql, [](Row& /*row*/) {}, given...);
  }

  /// The first column of the last row, or 0.
  template <class... Each>
  Result<std::int64_t> number(const char* sql, const Each&... given) {
    std::int64_t value = 0;
    BANZUKE_TRY(each(sql, [&](Row& row) { row.read(value); }, given...));
    return value;
  }

  /// A plain INSERT, UPDATE or DELETE within a transaction. It may wait for the next statement that
  /// is not deferred, which then reports its failure. It may also join an earlier use of the same
  /// SQL, and so must not change the same row as that, or depend on what was deferred since.
  template <class... Each>
  Result<void> defer(const char* sql, const Each&... given) {
    return defer_values(sql, values(given...));
  }
  virtual Result<void> defer_values(const char* sql, std::span<const Value> given) = 0;

  /// Runs a query for each name, with the `values` that `key` gives for it. The visitor is told
  /// which name a row is for, and can only stop that name's rows.
  template <class Names, class Key, class Visit>
  Result<void> look_up(const char* sql, const Names& names, const Key& key, const Visit& visit) {
    if (names.empty()) return {};
    std::vector<Value> keys;
    for (const auto& name : names) {
      const auto own = key(name);
      keys.reserve(own.size() * names.size());
      keys.insert(keys.end(), own.begin(), own.end());
    }
    return query_each(sql, keys, keys.size() / names.size(),
                      [&](std::size_t name, Row& row) { return go_on(visit, name, row); });
  }

  /// Runs several reads with no commit between them.
  template <class Read>
  std::invoke_result_t<Read> at_one_moment(const Read& read) {
    if (in_transaction()) return read();
    BANZUKE_TRY(begin_snapshot());
    auto result = read();
    roll_back();
    return result;
  }

 protected:
  enum class Rows : std::uint8_t { few, many };
  using VisitRow = std::function<Result<bool>(Row&)>;
  using VisitFound = std::function<Result<bool>(std::size_t, Row&)>;

 private:
  virtual Result<void> query(const char* sql, std::span<const Value> given, Rows rows,
                             const VisitRow& visit) = 0;
  /// `keys` holds `width` values for each name.
  virtual Result<void> query_each(const char* sql, std::span<const Value> keys, std::size_t width,
                                  const VisitFound& visit) = 0;

  template <class Visit, class... Arguments>
  static Result<bool> go_on(const Visit& visit, Arguments&... arguments) {
    using Given = decltype(visit(arguments...));
    if constexpr (std::is_void_v<Given>) {
      visit(arguments...);
      return true;
    } else if constexpr (std::is_same_v<Given, Result<void>>) {
      BANZUKE_TRY(visit(arguments...));
      return true;
    } else {
      return visit(arguments...);
    }
  }
};

using ConnectionPointer = std::unique_ptr<Connection>;

inline Error database_error(std::string message) {
  return {ErrorCode::storage_unavailable, "database", std::move(message)};
}

/// Refuses a format that is past the `newest` that this program knows.
inline Result<void> check_format(std::int64_t version, std::int64_t newest) {
  if (version <= newest) return {};
  return database_error("is in format " + std::to_string(version) +
                        ", from a newer Banzuke; this one reads up to format " +
                        std::to_string(newest));
}

}  // namespace banzuke::store
