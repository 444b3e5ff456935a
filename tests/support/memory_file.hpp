#pragma once

#include <cstdio>
#include <string>

namespace banzuke::testing {

/// Bytes as a stream with no descriptor.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes)
      : bytes_(bytes), file_(fmemopen(bytes_.data(), bytes_.size(), "rb")) {}
  ~MemoryFile() { std::fclose(file_); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  [[nodiscard]] std::FILE* get() const { return file_; }

 private:
  std::string bytes_;
  std::FILE* file_;
};

}  // namespace banzuke::testing
