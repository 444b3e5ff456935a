#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// Matches that have ended, and their seats.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::MatchRow& match);
Result<void> remove(Connection& connection, const service::MatchRow& match);
Result<void> restate(Connection& connection, const service::RestatedSeat& seat);
Result<void> stage(Connection& connection, const service::RestatedSeat& seat);
/// Takes the first rows out of `staged_seats`, and puts them into `seats` if they are in force.
Result<void> unstage(Connection& connection, int rows, bool in_force);

// A correction can change a match, so call these within a transaction.
/// Each must exist.
Result<std::vector<service::MatchRow>> read_matches(Connection& connection,
                                                    std::span<const std::int64_t> seqs);
Result<std::vector<std::optional<service::MatchRow>>> read_matches(
    Connection& connection, std::span<const service::Needs::MatchName> names);
/// As `Inspector` has them.
Result<std::vector<service::MatchRow>> read_bare_matches(Connection& connection, std::int64_t after,
                                                         std::int64_t last);
Result<std::vector<std::vector<service::PlayedRow>>> read_played(
    Connection& connection, std::span<const service::Needs::PlayedName> names);

}  // namespace banzuke::store
