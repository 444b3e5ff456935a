#pragma once

#include <string>

#include "banzuke/match/report.hpp"

// A history in long form, which a spreadsheet opens and `read_history` reads back.
namespace banzuke::formats::history {

/// The start of the file: a byte-order mark, and the header.
std::string history_csv_header();

/// Appends a row for each of the match's players.
void append_history_csv(std::string& out, const Report& report);

}  // namespace banzuke::formats::history
