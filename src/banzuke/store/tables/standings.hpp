#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// Where each player stands, for all time and in each month.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::StandingRow& row);
Result<void> remove(Connection& connection, const service::StandingRow& row);

Result<std::vector<std::optional<service::StandingRow>>> read_standings(
    Connection& connection, std::span<const service::Needs::StandingName> names);
Result<void> read_standings(Connection& connection, service::LadderKey ladder, Period first,
                            Period last,
                            const service::StoreReader::Visit<service::StandingRow>& visit);
Result<std::vector<service::StandingRow>> read_standings_of(Connection& connection,
                                                            service::PlayerKey player);
/// As `Inspector` has them.
Result<void> read_bare_standings(Connection& connection,
                                 const service::StoreReader::Visit<service::StandingRow>& visit);
Result<std::vector<Period>> read_months(Connection& connection, service::LadderKey ladder);

}  // namespace banzuke::store
