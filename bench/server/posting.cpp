#include "server/posting.hpp"

#include <fmt/core.h>

#include "banzuke/formats/report_json.hpp"

namespace banzuke::bench {

Result<Round> create_all(const RunningServer& banzuke, std::int64_t count,
                         std::function<std::string(std::int64_t)> request, std::size_t at_once) {
  const Workload posts{
      banzuke.port, http_reply_size, std::move(request),
      [](std::int64_t /*number*/, std::string_view reply) { return http_status(reply) == 201; }};
  return run_closed_loop(posts, at_once, {count});
}

Result<Round> post_results(const RunningServer& banzuke, std::string_view ladder,
                           std::int64_t count, const std::function<Report(std::int64_t)>& report,
                           std::size_t at_once) {
  const std::string target = fmt::format("/v1/ladders/{}/results", ladder);
  return create_all(
      banzuke, count,
      [&](std::int64_t number) {
        formats::JsonWriter json;
        formats::write_report(json, report(number));
        return http_request("POST", target, host_key, json.take());
      },
      at_once);
}

}  // namespace banzuke::bench
