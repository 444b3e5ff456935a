#include "banzuke/cli/result_file.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>

#include <unistd.h>

namespace banzuke::cli {

namespace fs = std::filesystem;

Result<void> check_result_path(const std::string& path, std::span<const std::string> inputs) {
  std::error_code ignored;
  for (const std::string& input : inputs) {
    if (fs::equivalent(path, input, ignored)) {
      return invalid(path, "is also being read, and is left as it is");
    }
  }
  if (fs::is_directory(path, ignored)) return invalid(path, "is a folder");
  const fs::path changed =
      fs::exists(path, ignored) ? fs::path(path) : fs::absolute(path, ignored).parent_path();
  if (access(changed.c_str(), W_OK) != 0) return invalid(path, std::strerror(errno));
  return {};
}

ResultFile::ResultFile(std::string path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wb"), std::fclose) {
  if (!file_) failure_ = errno;
}

void ResultFile::write(std::string_view text) {
  if (failure_ == 0 && std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) {
    failure_ = errno;
  }
}

Result<void> ResultFile::close() {
  if (failure_ == 0 && std::fclose(file_.release()) != 0) failure_ = errno;
  if (failure_ != 0) return invalid(path_, std::strerror(failure_));
  return {};
}

Result<void> write_result_file(const std::string& path, std::string_view text) {
  ResultFile file(path);
  file.write(text);
  return file.close();
}

}  // namespace banzuke::cli
