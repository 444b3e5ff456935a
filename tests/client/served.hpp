#pragma once

#include <gmock/gmock.h>

#include "banzuke/client/events.hpp"
#include "banzuke/client/host_client.hpp"
#include "banzuke/client/player_client.hpp"
#include "support/mock_server.hpp"
#include "support/server.hpp"

namespace banzuke::testing {

/// The error's code, or `ok`.
template <class T>
std::string ending(const Result<T>& result) {
  return result ? "ok" : std::string(name_of(result.error().code));
}

inline std::vector<SeatReport> in_order(const std::vector<std::string>& players) {
  std::vector<SeatReport> seats;
  seats.reserve(players.size());
  for (const std::string& player : players) {
    seats.push_back({.player = player, .place = static_cast<int>(seats.size()) + 1});
  }
  return seats;
}

/// Skips events up to one of this type.
client::Event await(auto& stream, std::string_view type) {
  while (true) {
    if (client::Event event = *stream.next(); event.type == type) return event;
  }
}

/// A real server with one ladder more, `live`, and the options of its callers.
struct Served : ::testing::Test {
  Served() { set_rules("match = {sides = 2, side_size = 1}"); }

  void set_rules(const std::string& toml) const {
    ASSERT_LT(server.admin().put("/v1/ladders/live/rules", toml).status, 300);
  }
  [[nodiscard]] client::Options as_host() const {
    return {.url = server.url(), .credential = server.secret("BANZUKE_HOST_KEY")};
  }
  [[nodiscard]] client::Options as(const std::string& player) const {
    return {.url = server.url(), .fetch_token = [options = as_host(), player] {
              return client::HostClient(options).issue_token(player);
            }};
  }

  /// For a proxy: the server's answer.
  [[nodiscard]] std::string forward(const HttpMessage& request) const {
    Socket socket(server.port());
    socket.send(request.bytes);
    return HttpMessage::read_from(socket).bytes;
  }

  TestServer server;
  client::HostClient host{as_host()};
};

}  // namespace banzuke::testing
