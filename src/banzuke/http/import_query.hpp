#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "banzuke/formats/history/options.hpp"

// What the import route and the command that calls it agree on.
namespace banzuke::http {

inline constexpr std::size_t upload_bytes = std::size_t{32} << 20;

using formats::history::OptionTexts;

/// The reader's flags, as query parameters.
inline constexpr auto reading_parameters =
    std::to_array<std::pair<std::string_view, std::string OptionTexts::*>>({
        {"columns", &OptionTexts::columns},
        {"sheet", &OptionTexts::sheet},
        {"encoding", &OptionTexts::encoding},
        {"decimal", &OptionTexts::decimal},
        {"date_order", &OptionTexts::date_order},
        {"team_separator", &OptionTexts::team_separator},
        {"quotes", &OptionTexts::quotes},
    });

}  // namespace banzuke::http
