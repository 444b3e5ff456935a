#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "load/connections.hpp"
#include "load/protocols.hpp"

namespace banzuke::bench {

/// Requests, numbered from 0, and what their replies must be.
struct Workload {
  std::uint16_t port = 0;
  ReplySize reply_size = nullptr;
  std::function<std::string(std::int64_t number)> request;
  std::function<bool(std::int64_t number, std::string_view reply)> succeeded;
};

/// No more is asked once either is reached.
struct Limit {
  std::int64_t requests = 0;
  Duration time = std::chrono::minutes{5};
};

struct Round {
  double seconds = 0;
  /// One for each reply.
  std::vector<double> latencies_ms;

  [[nodiscard]] double per_second() const {
    return static_cast<double>(latencies_ms.size()) / seconds;
  }
};

/// Keeps one request under way on each connection. Fails at the first reply that is no success.
Result<Round> run_closed_loop(const Workload& workload, std::size_t connections, Limit limit);

/// The body of the reply to one request, which must be a success.
Result<std::string> http_call(std::uint16_t port, const std::string& request);
inline Result<std::string> http_get(std::uint16_t port, std::string_view target) {
  return http_call(port, http_request("GET", target));
}

}  // namespace banzuke::bench
