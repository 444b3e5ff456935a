#include "load/closed_loop.hpp"

#include "load/figures.hpp"

namespace banzuke::bench {

Result<Round> run_closed_loop(const Workload& workload, std::size_t connections, Limit limit) {
  constexpr std::chrono::seconds patience{60};
  constexpr std::size_t shown_bytes = 600;
  struct Asked {
    std::int64_t number = 0;
    double at_s = 0;
  };

  BANZUKE_ASSIGN(const auto links, Connections::open(workload.port, connections));
  std::vector<Asked> under_way(connections);
  std::int64_t asked = 0;
  Round round;
  const double limit_s = std::chrono::duration<double>(limit.time).count();
  const Stopwatch watch;

  const auto ask = [&](std::size_t connection, double now_s) -> Result<void> {
    if (asked == limit.requests || now_s >= limit_s) return {};
    under_way[connection] = {asked, now_s};
    return links->send(connection, workload.request(asked++));
  };
  const Connections::Receive receive = [&](std::size_t connection,
                                           std::string_view input) -> Result<std::size_t> {
    const std::size_t size = workload.reply_size(input);
    if (size == 0) return size;
    const auto [number, at_s] = under_way[connection];
    if (!workload.succeeded(number, input.substr(0, size))) {
      return invalid("an unexpected reply", std::string(input.substr(0, shown_bytes)));
    }
    const double now_s = watch.seconds();
    round.latencies_ms.push_back(1000 * (now_s - at_s));
    BANZUKE_TRY(ask(connection, now_s));
    return size;
  };

  for (std::size_t each = 0; each < connections; ++each) BANZUKE_TRY(ask(each, watch.seconds()));
  while (std::ssize(round.latencies_ms) < asked) {
    BANZUKE_ASSIGN(const bool heard, links->poll(patience, receive));
    if (!heard) return invalid({}, "the server stopped answering");
  }
  round.seconds = watch.seconds();
  return round;
}

Result<std::string> http_call(std::uint16_t port, const std::string& request) {
  std::string body;
  const Workload call{port, http_reply_size, [&](std::int64_t /*number*/) { return request; },
                      [&](std::int64_t /*number*/, std::string_view reply) {
                        body = http_body(reply);
                        return http_status(reply) / 100 == 2;
                      }};
  BANZUKE_TRY(run_closed_loop(call, 1, {.requests = 1}));
  return body;
}

}  // namespace banzuke::bench
