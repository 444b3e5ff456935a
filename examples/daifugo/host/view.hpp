#pragma once

#include <string>
#include <string_view>

#include "game/table.hpp"

namespace daifugo {

/// The table as one seat may see it, in JSON: web/protocol.ts has its type.
std::string view_of(const Table& table, int viewer, Time now);

/// All that was played at the table, with every hand: web/protocol.ts has this type too.
std::string replay_of(const Table& table);

std::string_view name_of(Refusal refusal);

}  // namespace daifugo
