#include <filesystem>

#include <gmock/gmock.h>

#include "banzuke/store/sqlite/setup.hpp"
#include "support/database.hpp"
#include "support/temp_folder.hpp"

namespace banzuke::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* add_notes = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('once');";

class SqliteSetup : public ::testing::Test {
 protected:
  /// Opens with the real migrations and then these, and gives `ok` or the refusal.
  [[nodiscard]] std::string open_with(std::initializer_list<const char*> later = {}) const {
    const auto real = embedded::sqlite_migrations();
    std::vector migrations(real.begin(), real.end());
    for (const char* sql : later) migrations.push_back({"later", sql});
    const auto connection = store::sqlite::open_for_writing(path, migrations);
    return connection ? "ok" : connection.error().text();
  }
  [[nodiscard]] std::size_t later_migrations_applied() const {
    return std::stoul(Database(path).value("PRAGMA user_version")) -
           embedded::sqlite_migrations().size();
  }
  void expect_refused_untouched(const char* reason) const {
    const std::string before = read_file(path);
    EXPECT_THAT(open_with(), HasSubstr(reason));
    EXPECT_TRUE(read_file(path) == before);
  }

  TempFolder folder;
  std::string path = folder.path("banzuke.db");
};

TEST_F(SqliteSetup, EveryOpeningSyncsEachCommitToABoundedLog) {
  for (int opening = 0; opening < 2; ++opening) {
    const auto connection = *store::sqlite::open_for_writing(path);
    constexpr int full = 2;
    EXPECT_EQ(*connection->number("PRAGMA synchronous"), full);
    EXPECT_GT(*connection->number("PRAGMA journal_size_limit"), 0);
    EXPECT_EQ(Database(path).value("PRAGMA journal_mode"), "wal");
  }
}

TEST_F(SqliteSetup, ALaterMigrationAppliesOnceAndKeepsTheData) {
  ASSERT_EQ(open_with(), "ok");
  Database(path).run("INSERT INTO players (key, id) VALUES (1, 'ann')");
  EXPECT_EQ(open_with({add_notes}), "ok");
  EXPECT_EQ(open_with({add_notes}), "ok");
  EXPECT_EQ(Database(path).value("SELECT id, text FROM players, notes"), "ann|once");
  EXPECT_EQ(later_migrations_applied(), 1);
}

TEST_F(SqliteSetup, AFailingMigrationRollsBackAndLeavesThoseBeforeIt) {
  EXPECT_THAT(open_with({add_notes, "DELETE FROM notes; DROP TABLE missing;"}),
              HasSubstr("no such table: missing"));
  EXPECT_EQ(Database(path).value("SELECT text FROM notes"), "once");
  EXPECT_EQ(later_migrations_applied(), 1);
  EXPECT_EQ(open_with({add_notes}), "ok");
}

TEST_F(SqliteSetup, ANewerDatabaseIsRefusedUntouched) {
  ASSERT_EQ(open_with({add_notes}), "ok");
  expect_refused_untouched("from a newer Banzuke");
}

TEST_F(SqliteSetup, ANewerDatabaseThatWasNotClosedIsRefusedUntouched) {
  const std::string live = folder.path("live.db");
  const auto connection = store::sqlite::open_for_writing(live);
  Database(live).run("PRAGMA user_version = 999");
  std::filesystem::copy(live, path);
  std::filesystem::copy(live + "-wal", path + "-wal");
  expect_refused_untouched("from a newer Banzuke");
  EXPECT_TRUE(read_file(path + "-wal") == read_file(live + "-wal"));
}

TEST_F(SqliteSetup, AnotherProgramsFileIsRefusedUntouched) {
  Database(path).run(add_notes);
  expect_refused_untouched("is not a Banzuke database");
  folder.write("banzuke.db", "match,player,place\n1,ann,1\n1,bob,2\n");
  expect_refused_untouched("not a database");
}

}  // namespace
}  // namespace banzuke::testing
