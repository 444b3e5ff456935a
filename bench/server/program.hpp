#pragma once

#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <string>

#include "banzuke/base/result.hpp"

namespace banzuke::bench {

/// What a benchmark of the server on a seeded database is given.
struct SeededRun {
  std::string program;
  /// Kept for later runs.
  std::filesystem::path seeded;
  /// An empty folder, on the disk to be measured.
  std::filesystem::path scratch;
  std::int64_t players = 0;
};

/// Gives the exit status of a benchmark that starts servers.
template <class Run>
int exit_status_of(const Run& run) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const Result<void> ran = run();
  if (!ran) std::fprintf(stderr, "%s\n", ran.error().text().c_str());
  return ran ? 0 : 1;
} catch (const std::exception& error) {
  // Catching unwinds the stack, which stops the servers.
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

}  // namespace banzuke::bench
