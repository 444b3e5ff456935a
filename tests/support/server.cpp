#include "support/server.hpp"

#include <stdexcept>

namespace banzuke::testing {
namespace {

constexpr const char* listening = "listening on http://127.0.0.1:";

/// From after `start` to the end of its line.
std::string rest_of_line(const std::string& text, const std::string& start) {
  const std::size_t found = text.find(start);
  if (found == std::string::npos) throw std::runtime_error("no " + start + " in:\n" + text);
  const std::size_t from = found + start.size();
  return text.substr(from, text.find('\n', from) - from);
}

}  // namespace

TestServer::TestServer(std::vector<std::string> options, std::vector<std::string> environment)
    : environment_(std::move(environment)) {
  if (NewDatabase::is_postgres())
    environment_.push_back("BANZUKE_DB=" + postgres_.emplace().location());
  start(std::move(options));
}

// NOLINTNEXTLINE(bugprone-exception-escape): a server that cannot be stopped may end the test.
TestServer::~TestServer() {
  if (!process_) return;
  const Finished finished = stop();
  EXPECT_EQ(finished.status, 0) << finished.err;
}

std::vector<std::string> TestServer::command(std::vector<std::string> options, int port) const {
  options.insert(options.begin(),
                 {banzuke_binary(), "serve", "--listen", "127.0.0.1:" + std::to_string(port),
                  "--data", folder_.path("the server's data")});
  return options;
}

void TestServer::start(std::vector<std::string> options) {
  options_ = std::move(options);
  listen(0);
}

void TestServer::resume() { listen(last_port_); }

void TestServer::listen(int port) {
  start_log_ = process_.emplace(command(options_, port), "", environment_).await_message(listening);
  last_port_ = port_ = std::stoi(rest_of_line(start_log_, listening));
}

Finished TestServer::stop(int signal) {
  Finished finished = process_.value().stop(signal);
  process_.reset();
  port_ = 0;
  return finished;
}

void TestServer::restart() {
  const Finished finished = stop();
  EXPECT_EQ(finished.status, 0) << finished.err;
  start(options_);
}

void TestServer::signal(int signal) const { kill(process_.value().pid(), signal); }

Finished TestServer::start_to_fail(std::vector<std::string> options) const {
  Process process(command(std::move(options)), "", environment_);
  const bool came_up = process.await_message(listening).find(listening) != std::string::npos;
  return came_up ? process.stop(SIGTERM) : process.wait();
}

Client TestServer::player(std::string_view id) const {
  return as(host().post("/v1/tokens", Json{{"player", id}}.dump())["token"]);
}

std::string TestServer::secret(const std::string& name) const {
  std::string lines;
  for (const std::string& variable : environment_) lines += variable + '\n';
  return rest_of_line(lines + read_file(path("secrets.env")), name + '=');
}

std::string TestServer::path(const std::string& name) const {
  return folder_.path("the server's data/" + name);
}

std::string TestServer::database_path() const {
  return postgres_ ? postgres_->location() : path("banzuke.db");
}

double TestServer::metric(const std::string& sample) const {
  return std::stod(rest_of_line(anyone().get("/metrics").body, '\n' + sample + ' '));
}

std::string result_of(std::string_view id, const std::vector<std::string>& players,
                      std::string_view played_at) {
  Json result{{"id", id}, {"players", Json::array()}};
  if (!played_at.empty()) result["played_at"] = played_at;
  int place = 0;
  for (const std::string& player : players) {
    result["players"].push_back({{"player", player}, {"place", ++place}});
  }
  return result.dump();
}

}  // namespace banzuke::testing
