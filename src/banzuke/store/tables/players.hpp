#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// Who the players are, and what they are found by.
namespace banzuke::store {

/// Those with a key above `last_stored` are new.
Result<void> write(Connection& connection, std::span<const service::PlayerRow> players,
                   service::PlayerKey last_stored);
Result<void> write(Connection& connection, const service::Erasure& erasure);

Result<std::vector<std::optional<service::PlayerRow>>> read_players(
    Connection& connection, std::span<const std::string_view> ids);
Result<std::optional<service::PlayerRow>> read_player(Connection& connection, std::string_view id);
/// A key that nobody has gives an empty id.
Result<std::vector<service::PlayerRow>> read_players(Connection& connection,
                                                     std::span<const service::PlayerKey> keys);
Result<void> read_players(Connection& connection,
                          const service::StoreReader::Visit<service::PlayerRow>& visit);
Result<std::vector<std::string>> search_players(Connection& connection, service::LadderKey ladder,
                                                std::string_view text, int limit);

}  // namespace banzuke::store
