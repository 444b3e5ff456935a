#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

#include "banzuke/base/result.hpp"

namespace banzuke::formats::history {

/// Bytes that can be read again, from any offset and any thread. Copies share one open file.
class SeekableFile {
 public:
  /// `source` must outlive this. It may be a stream in memory. What comes through a pipe is kept in
  /// a temporary file with no name.
  static Result<SeekableFile> from(std::FILE* source);

  /// Appends the next piece of the file from `offset`, and gives its size: 0 at the end.
  Result<std::size_t> append_piece(std::uint64_t offset, std::string& out) const;

 private:
  SeekableFile(std::shared_ptr<std::FILE> file, std::uint64_t start)
      : file_(std::move(file)), start_(start) {}

  std::shared_ptr<std::FILE> file_;
  /// Standard input may have been read in part already.
  std::uint64_t start_;
};

}  // namespace banzuke::formats::history
