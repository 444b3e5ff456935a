#pragma once

#include "banzuke/formats/history/columns.hpp"

// The usual headings of a history.
namespace banzuke::formats::history {

/// The header's columns under each layout that it might have, the likeliest first. Most of them
/// lack something.
std::vector<Columns> fit_layouts(const Header& header, bool is_grouped);

/// How many of a row's cells are usual names of columns.
std::size_t count_known_headings(const Row& row);

}  // namespace banzuke::formats::history
