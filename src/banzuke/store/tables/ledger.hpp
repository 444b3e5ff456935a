#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// The ledger, and the ids of transfers.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::LedgerRow& row);
Result<void> write(Connection& connection, const service::TransferRow& row);

Result<std::vector<std::int64_t>> read_balances(Connection& connection,
                                                std::span<const service::AccountName> names);
Result<std::vector<std::optional<service::TransferRow>>> read_transfers(
    Connection& connection, std::span<const std::string> ids);
/// In each currency that the account has ever held.
Result<std::vector<service::Balance>> read_balances(Connection& connection,
                                                    service::Account account);
Result<std::vector<service::LedgerRow>> read_statement(Connection& connection,
                                                       service::Account account,
                                                       std::optional<std::string_view> currency,
                                                       service::Page page);

}  // namespace banzuke::store
