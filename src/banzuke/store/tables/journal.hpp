#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// The journal, and the outlines of history that a correction follows.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::JournalEntry& entry);

// Each is as `Inspector` or `StoreReader` has it.
Result<std::vector<service::JournalEntry>> read_journal(Connection& connection, std::int64_t after,
                                                        int limit);
Result<std::vector<service::JournalEntry>> read_correcting_entries(Connection& connection);
Result<service::Outline> read_outline(Connection& connection, service::LadderKey ladder,
                                      std::int64_t after, std::int64_t last);
Result<service::Outline> read_outline_of(Connection& connection, service::LadderKey ladder,
                                         std::span<const service::PlayerKey> players,
                                         std::int64_t last);
Result<std::vector<std::int64_t>> read_imported(Connection& connection, service::LadderKey ladder,
                                                std::int64_t after, std::int64_t last);
Result<std::vector<service::Recorded>> read_recorded(Connection& connection,
                                                     std::span<const std::int64_t> seqs);

Result<std::int64_t> read_last_entry_before(Connection& connection, Instant time);

}  // namespace banzuke::store
