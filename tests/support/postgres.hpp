#pragma once

#include <string>
#include <vector>

#include "support/temp_folder.hpp"

namespace banzuke::testing {

/// A PostgreSQL server that one test has to itself.
class PrivatePostgres {
 public:
  /// Each setting is `name=value`.
  explicit PrivatePostgres(std::vector<std::string> settings = {"fsync=off"});
  ~PrivatePostgres();

  void start() const;
  /// `fast`, or `immediate` for a crash.
  void stop(const std::string& mode = "fast") const;

  /// Of its first database.
  [[nodiscard]] std::string url() const;
  /// Makes another, and gives its URL.
  [[nodiscard]] std::string add_database(const std::string& name) const;
  [[nodiscard]] std::string socket_path() const { return folder_.path(".s.PGSQL.5432"); }

 private:
  void control(const std::string& action, std::vector<std::string> arguments = {}) const;

  TempFolder folder_;
  std::vector<std::string> settings_;
};

/// Where a test keeps its data: a new SQLite file, or a new database of the PostgreSQL whose folder
/// is `BANZUKE_TEST_POSTGRES`.
class NewDatabase {
 public:
  NewDatabase();
  ~NewDatabase();

  static bool is_postgres();
  [[nodiscard]] const std::string& location() const { return location_; }

 private:
  TempFolder folder_;
  std::string name_;
  std::string location_;
};

}  // namespace banzuke::testing
