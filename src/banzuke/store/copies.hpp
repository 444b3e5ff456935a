#pragma once

#include <cstdint>
#include <cstdio>
#include <string>

#include "banzuke/base/result.hpp"

// Whole databases, copied as they are at one moment while a server may be writing. `from` and `to`
// are locations. A file that is written to must be empty, and is to be thrown away after a failure;
// a PostgreSQL database must have none of our tables, and is left so.
namespace banzuke::store {

Result<void> copy_database(const std::string& from, const std::string& to);

// Each gives the number of rows.
Result<std::int64_t> export_database(const std::string& from, std::FILE* to);
Result<std::int64_t> restore_database(std::FILE* exported, const std::string& to);

}  // namespace banzuke::store
