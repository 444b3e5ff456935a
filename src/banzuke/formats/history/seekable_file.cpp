#include "banzuke/formats/history/seekable_file.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <sys/stat.h>
#include <unistd.h>

#include "banzuke/base/limits.hpp"

namespace banzuke::formats::history {
namespace {

using File = std::shared_ptr<std::FILE>;

constexpr std::size_t piece_bytes = std::size_t{64} << 10;

Error failure(const std::string& what) {
  return invalid("", what + ": " + std::generic_category().message(errno));
}

Result<File> temporary_file() {
  const char* chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string path = folder + "/banzuke-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) return failure("needs a temporary file in " + folder + " (TMPDIR)");
  unlink(path.c_str());
  // NOLINTNEXTLINE(clang-analyzer-unix.Stream): the deleter closes it.
  File file(fdopen(descriptor, "w+b"), [](std::FILE* open) { std::fclose(open); });
  require(file != nullptr, "a new descriptor can be given a stream");
  return file;
}

Result<File> spool(std::FILE* source) {
  BANZUKE_ASSIGN(File copy, temporary_file());
  // A line this long is over the limit in any encoding and will be refused, so the rest can wait.
  // A JSON array may be one long line, so the end of an object is a break too.
  constexpr std::size_t hopeless_bytes = 8 * limits::history_line_bytes;
  std::string piece(piece_bytes, '\0');
  for (std::size_t unbroken = 0; unbroken < hopeless_bytes;) {
    const std::size_t size = std::fread(piece.data(), 1, piece.size(), source);
    if (std::ferror(source) != 0) return failure("cannot be read");
    if (size == 0) break;
    if (std::fwrite(piece.data(), 1, size, copy.get()) != size || std::fflush(copy.get()) != 0) {
      return failure("cannot be copied to a temporary file");
    }
    unbroken = piece.find_first_of("\r\n}") < size ? 0 : unbroken + size;
  }
  return copy;
}

ssize_t read_piece(std::FILE* file, off_t offset, char* piece) {
  if (fileno(file) >= 0) return pread(fileno(file), piece, piece_bytes, offset);
  flockfile(file);
  const bool found = fseeko(file, offset, SEEK_SET) == 0;
  const std::size_t size = found ? std::fread(piece, 1, piece_bytes, file) : 0;
  const bool failed = !found || std::ferror(file) != 0;
  funlockfile(file);
  return failed ? -1 : static_cast<ssize_t>(size);
}

}  // namespace

Result<SeekableFile> SeekableFile::from(std::FILE* source) {
  struct stat status{};
  if (fstat(fileno(source), &status) == 0 && S_ISREG(status.st_mode)) {
    return SeekableFile(File(source, [](std::FILE*) {}), lseek(fileno(source), 0, SEEK_CUR));
  }
  if (const off_t start = fileno(source) < 0 ? ftello(source) : -1; start >= 0) {
    return SeekableFile(File(source, [](std::FILE*) {}), start);
  }
  BANZUKE_ASSIGN(File copy, spool(source));
  return SeekableFile(std::move(copy), 0);
}

Result<std::size_t> SeekableFile::append_piece(std::uint64_t offset, std::string& out) const {
  const std::size_t before = out.size();
  out.resize(before + piece_bytes);
  const ssize_t size = read_piece(file_.get(), static_cast<off_t>(start_ + offset), &out[before]);
  if (size < 0) return failure("cannot be read");
  out.resize(before + size);
  return static_cast<std::size_t>(size);
}

}  // namespace banzuke::formats::history
