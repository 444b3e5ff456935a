#pragma once

#include <string_view>

// Each takes any bytes, and ends the process if a reader breaks a promise.
namespace banzuke::testing {

/// Reads them as a history, as starting ratings and as payout samples. A history that is accepted
/// must export, and read back the same. A first line such as `?winner=a,loser=b` is `--columns`.
void fuzz_file(std::string_view bytes);

/// Puts them inside a sound zip, whose checksums a fuzzer could not keep right, and reads that. Up
/// to a form feed they are a sheet; then come its shared strings, its styles and its workbook.
void fuzz_workbook(std::string_view bytes);

}  // namespace banzuke::testing
