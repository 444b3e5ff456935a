#pragma once

#include "banzuke/client/public_client.hpp"

namespace banzuke::client {

/// The calls that players and hosts both make.
class Participant : public PublicClient {
 public:
  using PublicClient::PublicClient;

  Result<Ticket> ticket(const Ref& ticket);
  /// `wrong_state` if it is matched already.
  Result<Ticket> cancel_ticket(const Ref& ticket);
  Result<Party> party(std::string_view id);
  Result<Page<ListedRoom>> rooms(std::string_view ladder, const Paging& paging = {});
  Result<Room> room(const Ref& room);
  Result<Balances> wallet(std::string_view player);
  /// What corrections took back that the player no longer had. Credits pay it off first.
  Result<Balances> debts(std::string_view player);
  /// Newest first.
  Result<Page<StatementEntry>> statement(std::string_view player, const Paging& paging = {});
};

}  // namespace banzuke::client
