#include "banzuke/formats/history/xlsx/archive.hpp"

#include <fmt/core.h>
#include <zip.h>

namespace banzuke::formats::history::xlsx {

Error damaged(std::string_view why) {
  return {ErrorCode::malformed, "", fmt::format("is a damaged workbook: {}", why)};
}

Error unpacks_too_far(std::uint64_t limit) {
  return {ErrorCode::too_large, "",
          fmt::format("unpacks to more than the limit of {} bytes, of which a quarter may be "
                      "shared text and styles; save the sheet as CSV",
                      limit)};
}

Result<std::unique_ptr<Archive>> Archive::open(const SeekableFile& file, std::uint64_t limit) {
  auto archive = std::make_unique<Archive>();
  archive->limit_ = limit;
  std::string& bytes = archive->bytes_;
  for (std::size_t size = 1; size > 0;) {
    BANZUKE_ASSIGN(size, file.append_piece(bytes.size(), bytes));
    if (bytes.size() > limit) return unpacks_too_far(limit);
  }
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (opened == nullptr) {
    zip_source_free(source);
    return damaged("it is not a whole zip file");
  }
  archive->zip_.reset(opened, zip_discard);
  return archive;
}

std::optional<std::int64_t> Archive::find(const std::string& name) const {
  const zip_int64_t index = zip_name_locate(zip_.get(), name.c_str(), ZIP_FL_NOCASE);
  return index < 0 ? std::nullopt : std::optional(index);
}

Result<Archive::Part> Archive::open_part(std::int64_t index) {
  zip_file_t* opened = zip_fopen_index(zip_.get(), index, 0);
  if (opened == nullptr) return damaged(zip_strerror(zip_.get()));
  Part part;
  part.file_.reset(opened, zip_fclose);
  part.archive_ = this;
  part.index_ = index;
  return part;
}

Result<std::size_t> Archive::Part::read(std::span<char> piece) {
  const zip_int64_t size = zip_fread(file_.get(), piece.data(), piece.size());
  if (size < 0) return damaged(zip_file_strerror(file_.get()));
  offset_ += size;
  std::uint64_t& furthest = archive_->furthest_in_part_[index_];
  if (offset_ > furthest) archive_->unpacked_ += offset_ - std::exchange(furthest, offset_);
  if (archive_->unpacked_ > archive_->limit_) return unpacks_too_far(archive_->limit_);
  return static_cast<std::size_t>(size);
}

}  // namespace banzuke::formats::history::xlsx
