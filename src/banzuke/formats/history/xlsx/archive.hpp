#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "banzuke/formats/history/seekable_file.hpp"

struct zip;
struct zip_file;

namespace banzuke::formats::history::xlsx {

Error damaged(std::string_view why);
Error unpacks_too_far(std::uint64_t limit);

/// A zip file in memory. Its limit is on the bytes that really come out, whatever sizes it
/// declares; those that are read again count once. For one thread at a time.
class Archive {
 public:
  /// One of the files within. The archive must outlive it.
  class Part {
   public:
    /// Fills the front of `piece`, and gives how much: 0 at the end.
    Result<std::size_t> read(std::span<char> piece);

   private:
    friend class Archive;
    std::shared_ptr<zip_file> file_;
    Archive* archive_ = nullptr;
    std::int64_t index_ = 0;
    std::uint64_t offset_ = 0;
  };

  static Result<std::unique_ptr<Archive>> open(const SeekableFile& file, std::uint64_t limit);

  [[nodiscard]] std::uint64_t limit() const { return limit_; }
  /// Nothing if there is no such part. Names that differ in case are the same.
  [[nodiscard]] std::optional<std::int64_t> find(const std::string& name) const;
  Result<Part> open_part(std::int64_t index);

 private:
  std::string bytes_;
  std::shared_ptr<zip> zip_;
  std::uint64_t limit_ = 0;
  std::uint64_t unpacked_ = 0;
  std::map<std::int64_t, std::uint64_t> furthest_in_part_;
};

}  // namespace banzuke::formats::history::xlsx
