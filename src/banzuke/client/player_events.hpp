#pragma once

#include <memory>

#include "banzuke/client/events.hpp"
#include "banzuke/client/public_client.hpp"

namespace banzuke::client {

class WebSocket;

/// What happens to one player. It reconnects by itself, and each connection begins with an event of
/// the type `state`, which shows what happened meanwhile. Not thread-safe.
class PlayerEvents {
 public:
  /// With a host key as the credential, it follows `player`.
  explicit PlayerEvents(Options options, std::string player = {});
  ~PlayerEvents();
  PlayerEvents(PlayerEvents&&) noexcept;
  PlayerEvents& operator=(PlayerEvents&&) noexcept;

  /// Blocks until there is an event. After an error, it can be called again.
  Result<Event> next();

  /// As of the last event.
  [[nodiscard]] const PlayerState& state() const { return state_; }

 private:
  Result<void> connect();
  Result<Event> receive();
  void find_new_host(const Takeover& takeover);
  void read_standing_again(const std::string& ladder);

  PublicClient client_;
  std::string player_;
  std::unique_ptr<WebSocket> socket_;
  formats::JsonParser parser_;
  PlayerState state_;
};

}  // namespace banzuke::client
