#include "banzuke/formats/gzip.hpp"

#include <algorithm>

#include <zlib.h>

namespace banzuke::formats {
namespace {

/// zlib's way of asking for gzip's header and trailer.
constexpr int gzip_window = MAX_WBITS + 16;

z_stream stream_over(std::string_view input) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
  stream.avail_in = static_cast<uInt>(input.size());
  return stream;
}

/// Gives the stream the rest of `output`, at this size.
void give_room(z_stream& stream, std::string& output, std::size_t size) {
  output.resize(size);
  stream.next_out = reinterpret_cast<Bytef*>(output.data()) + stream.total_out;
  stream.avail_out = static_cast<uInt>(size - stream.total_out);
}

}  // namespace

std::string gzip(std::string_view bytes) {
  constexpr int memory_level = 8;
  z_stream stream = stream_over(bytes);
  require(deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, memory_level,
                       Z_DEFAULT_STRATEGY) == Z_OK,
          "zlib starts");
  std::string packed;
  give_room(stream, packed, deflateBound(&stream, bytes.size()));
  require(deflate(&stream, Z_FINISH) == Z_STREAM_END, "zlib keeps to its bound");
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

Result<std::string> gunzip(std::string_view packed, std::size_t most_bytes) {
  z_stream stream = stream_over(packed);
  require(inflateInit2(&stream, gzip_window) == Z_OK, "zlib starts");
  std::string bytes;
  int status = Z_OK;
  while (status == Z_OK && stream.total_out <= most_bytes) {
    give_room(stream, bytes, std::min(4 * (bytes.size() + packed.size()), most_bytes + 1));
    status = inflate(&stream, Z_NO_FLUSH);
  }
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (status == Z_STREAM_END && bytes.size() <= most_bytes) return bytes;
  return Error{ErrorCode::malformed, {}, "is not gzip, or unpacks to more than the limit"};
}

}  // namespace banzuke::formats
