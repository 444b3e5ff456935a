#pragma once

#include <string>

#include "banzuke/formats/json_reader.hpp"

// An import's report, from the JSON that a server or the service itself gives.
namespace banzuke::cli {

/// For standard error: what the file was taken to be, and any warnings.
Result<std::string> import_messages(const std::string& file, const formats::Json& report);

/// `format` is `table`, `csv` or `json`.
Result<std::string> import_result(const formats::Json& report, const std::string& format);

}  // namespace banzuke::cli
