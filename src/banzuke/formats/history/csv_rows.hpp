#pragma once

#include <optional>

#include "banzuke/formats/history/encoding.hpp"
#include "banzuke/formats/history/rows.hpp"

namespace banzuke::formats::history {

/// The rows of separated text. Lines end in LF, CRLF or CR, and a quoted cell may span several.
std::unique_ptr<RowSource> open_csv(SeekableFile file, const Encoding& encoding, char separator,
                                    bool quotes_wrap_cells);

/// The separator that a first line such as `sep=;` names.
std::optional<char> named_separator(std::string_view start);

}  // namespace banzuke::formats::history
