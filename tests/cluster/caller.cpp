#include "cluster/caller.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

namespace banzuke::testing {

using namespace std::chrono_literals;

Reply Caller::call(client::Request request, std::initializer_list<int> expected) {
  request.headers.emplace_back("Authorization", "Bearer " + credential_);
  const auto until = std::chrono::steady_clock::now() + 1min;
  while (std::chrono::steady_clock::now() < until) {
    const std::optional<client::Response> response = attempt(request);
    if (!response || response->status == 503) {
      ++retries;
      // Or a machine that is merely slow would sink under the copies.
      if (!response) request.held_for += 250ms;
      std::this_thread::sleep_for(50ms);
    } else if (std::ranges::count(expected, response->status) > 0) {
      return {.status = response->status, .json = Json::parse(response->body)};
    } else {
      throw std::runtime_error(fmt::format("{} {} {} was answered {}", request.method,
                                           request.target, request.body, response->body));
    }
  }
  throw std::runtime_error("no node answers " + request.target);
}

std::optional<client::Response> Caller::attempt(const client::Request& request) {
  std::size_t node = 0;
  int port = 0;
  while (port == 0) port = ports_.at(node = random.below(ports_.size()));
  std::optional<client::Connection>& connection = connections_.at(node);
  if (!connection || connection->address().port != std::to_string(port))
    connection.emplace(*client::Address::parse(fmt::format("http://127.0.0.1:{}", port)), 1s);
  Result<client::Response> response = connection->exchange(request);
  return response ? std::optional(*std::move(response)) : std::nullopt;
}

}  // namespace banzuke::testing
