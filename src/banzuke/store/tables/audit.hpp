#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// What operators have done.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::AuditRow& row);
Result<std::vector<service::AuditRow>> read_audit(Connection& connection,
                                                  std::optional<std::string_view> player,
                                                  service::Page page);

}  // namespace banzuke::store
