#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "banzuke/formats/embedded_file.hpp"
#include "banzuke/store/sqlite/connection.hpp"

namespace banzuke::embedded {

/// The files of `migrations/sqlite`, in order. A database's version is how many it has had.
std::span<const EmbeddedFile> sqlite_migrations();

}  // namespace banzuke::embedded

namespace banzuke::store::sqlite {

/// Opens the one connection that writes and checkpoints, creating or migrating the database as
/// needed. A database from a newer version, or from another program, is refused untouched.
Result<std::unique_ptr<File>> open_for_writing(
    const std::string& path,
    std::span<const embedded::EmbeddedFile> migrations = embedded::sqlite_migrations());

/// Opens a database that exists, at any version up to ours, and leaves it as it is.
Result<std::unique_ptr<File>> open_as_it_is(const std::string& path, Access access);

Result<std::int64_t> version_of(Connection& connection);

/// Whether there is a log with writes in it, which belongs to that database and no other.
bool has_log(const std::string& path);

/// SQLite goes on writing to files that have been deleted or replaced, where nobody will read.
class OpenFiles {
 public:
  /// Notes the files of a database that has just been opened.
  explicit OpenFiles(const std::string& path);

  [[nodiscard]] Result<void> check_in_place() const;

 private:
  /// Each path, with its inode.
  std::vector<std::pair<std::string, std::uint64_t>> files_;
};

}  // namespace banzuke::store::sqlite
