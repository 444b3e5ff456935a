#include "server/servers.hpp"

#include <fstream>

#include <fmt/core.h>

#include "load/connections.hpp"
#include "load/figures.hpp"

namespace banzuke::bench {
namespace {

/// Only the child's own word shows that the port is the child's, and not another program's.
Result<RunningServer> start(const std::vector<std::string>& command, std::uint16_t port,
                            std::string_view ready, std::vector<std::string> environment = {}) {
  const Stopwatch watch;
  auto process = std::make_unique<testing::Process>(command, "", std::move(environment));
  const std::string log = process->await_message(ready);
  if (log.find(ready) == std::string::npos) return invalid(command[0], "did not start:\n" + log);
  return RunningServer{std::move(process), port, watch.seconds()};
}

}  // namespace

Result<std::int64_t> RunningServer::bytes_of(std::string_view figure) const {
  const std::string path = fmt::format("/proc/{}/status", process->pid());
  std::ifstream status(path);
  for (std::string word; status >> word;) {
    if (std::int64_t kibibytes = 0; word == figure && status >> kibibytes) return kibibytes * 1024;
  }
  return invalid(path, "shows no memory");
}

Result<RunningServer> start_banzuke(const std::string& program, const std::string& data_folder,
                                    std::vector<std::string> options) {
  BANZUKE_ASSIGN(const std::uint16_t port, free_port());
  options.insert(options.begin(), {program, "serve", "--data", data_folder, "--listen",
                                   fmt::format("127.0.0.1:{}", port)});
  return start(options, port, "listening on",
               {fmt::format("BANZUKE_HOST_KEY={}", host_key),
                fmt::format("BANZUKE_ADMIN_KEY={}", admin_key)});
}

Result<RunningServer> start_redis(const std::string& folder) {
  BANZUKE_ASSIGN(const std::uint16_t port, free_port());
  return start({"redis-server", "--bind", "127.0.0.1", "--port", std::to_string(port), "--dir",
                folder, "--save", "", "--logfile", "/dev/stderr"},
               port, "Ready to accept connections");
}

}  // namespace banzuke::bench
