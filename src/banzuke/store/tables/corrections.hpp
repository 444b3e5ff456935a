#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// Corrections, and how each moved the players.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::CorrectionRow& correction,
                   std::span<const service::MoveRow> moves);

/// `no_ladder` for those of them all.
Result<std::vector<service::Moved>> read_moves(Connection& connection, service::LadderKey ladder,
                                               std::string_view player, service::Page page);

}  // namespace banzuke::store
