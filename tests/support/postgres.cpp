#include "support/postgres.hpp"

#include <cstdlib>
#include <stdexcept>

#include <fmt/core.h>
#include <unistd.h>

#include "support/database.hpp"
#include "support/process.hpp"

namespace banzuke::testing {
namespace {

const char* shared_server() { return std::getenv("BANZUKE_TEST_POSTGRES"); }

std::string url_of(const std::string& folder, const std::string& database = "postgres") {
  return fmt::format("postgres:///{}?host={}&user=banzuke", database, folder);
}

std::string make_database(const std::string& folder, const std::string& name) {
  Database(url_of(folder)).run("CREATE DATABASE " + name);
  return url_of(folder, name);
}

}  // namespace

PrivatePostgres::PrivatePostgres(std::vector<std::string> settings)
    : settings_(std::move(settings)) {
  start();
}

// NOLINTNEXTLINE(bugprone-exception-escape): a server that cannot be stopped may end the test.
PrivatePostgres::~PrivatePostgres() { control("remove"); }

void PrivatePostgres::start() const { control("start", settings_); }

void PrivatePostgres::stop(const std::string& mode) const { control("stop", {mode}); }

std::string PrivatePostgres::url() const { return url_of(folder_.path()); }

std::string PrivatePostgres::add_database(const std::string& name) const {
  return make_database(folder_.path(), name);
}

void PrivatePostgres::control(const std::string& action, std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"scripts/postgres", action, folder_.path()});
  const Finished finished = Process(std::move(arguments)).wait();
  if (finished.status != 0)
    throw std::runtime_error("PostgreSQL did not " + action + ": " + finished.err);
}

bool NewDatabase::is_postgres() { return shared_server() != nullptr; }

NewDatabase::NewDatabase() : location_(folder_.path("banzuke.db")) {
  static int made = 0;
  if (!is_postgres()) return;
  name_ = fmt::format("test_{}_{}", getpid(), ++made);
  location_ = make_database(shared_server(), name_);
}

// NOLINTNEXTLINE(bugprone-exception-escape): as above.
NewDatabase::~NewDatabase() {
  if (!name_.empty()) Database(url_of(shared_server())).run("DROP DATABASE " + name_ + " (FORCE)");
}

}  // namespace banzuke::testing
