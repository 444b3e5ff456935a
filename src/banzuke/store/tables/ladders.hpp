#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// Ladders, and the versions of their rules.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::LadderRow& ladder);

Result<std::vector<service::LadderRow>> read_ladders(Connection& connection);
Result<std::vector<service::VersionRow>> read_versions(Connection& connection,
                                                       service::LadderKey ladder,
                                                       service::Page page);
Result<std::string> read_rules(Connection& connection, const service::Needs::RulesName& name);
/// Whether each has any standing or live match.
Result<std::vector<bool>> read_use(Connection& connection,
                                   std::span<const service::LadderKey> ladders);

}  // namespace banzuke::store
