#pragma once

#include <cstdio>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "banzuke/base/result.hpp"

namespace banzuke::cli {

/// Refuses, before any long work, a path that cannot be written or that is one of the inputs.
Result<void> check_result_path(const std::string& path, std::span<const std::string> inputs);

/// A file that a flag asked for. It replaces any that was there.
class ResultFile {
 public:
  explicit ResultFile(std::string path);

  void write(std::string_view text);
  /// Gives the first failure since the file was opened.
  Result<void> close();

 private:
  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  int failure_ = 0;
};

Result<void> write_result_file(const std::string& path, std::string_view text);

}  // namespace banzuke::cli
