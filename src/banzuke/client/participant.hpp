#pragma once

#include "banzuke/client/access.hpp"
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
  /// What is open to the player, what they lack, and any warning or ban.
  Result<Access> access(std::string_view ladder, std::string_view player);
  Result<Membership> membership(std::string_view player);
  /// From the player's next ticket on, the queue never seats them with the other.
  Result<Membership> block(std::string_view player, std::string_view other);
  Result<Membership> unblock(std::string_view player, std::string_view other);
  Result<TournamentEntry> check_in(const Ref& tournament, std::string_view player);
  /// Before the start, the fee is returned.
  Result<TournamentEntry> withdraw(const Ref& tournament, std::string_view player);
  Result<Balances> wallet(std::string_view player);
  /// What corrections took back that the player no longer had. Credits pay it off first.
  Result<Balances> debts(std::string_view player);
  /// Newest first.
  Result<Page<StatementEntry>> statement(std::string_view player, const Paging& paging = {});
};

}  // namespace banzuke::client
