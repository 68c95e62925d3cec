#include "core/input/byte_stream.h"

#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "core/base/error.h"

namespace trawl {
namespace {

constexpr unsigned chunk = 1U << 16;

}  // namespace

ByteStream::ByteStream(const std::string& path)
    : file_(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rbe"), gzclose) {
  if (!file_) throw Error("{}", std::strerror(errno));
  gzbuffer(file_.get(), chunk);
}

std::string_view ByteStream::peek(std::size_t count) {
  if (buffer_.size() - taken_ < count) buffer_.erase(0, std::exchange(taken_, 0));
  while (buffer_.size() - taken_ < count) {
    // No more is asked for than is needed, so that damage further on costs nothing that comes before it.
    const auto held = buffer_.size();
    const auto wanted = static_cast<unsigned>(std::min<std::size_t>(count - held, chunk));
    buffer_.resize(held + wanted);
    const int got = gzread(file_.get(), buffer_.data() + held, wanted);
    buffer_.resize(held + std::max(got, 0));
    if (got > 0) continue;
    int problem = Z_OK;
    gzerror(file_.get(), &problem);
    if (problem == Z_OK || held > 0) break;
    throw Error("{}", problem == Z_ERRNO ? std::strerror(errno) : "its compressed data is damaged or cut short");
  }
  return std::string_view(buffer_).substr(taken_, count);
}

std::string_view ByteStream::read(std::size_t count) {
  const auto bytes = peek(count);
  taken_ += bytes.size();
  return bytes;
}

bool ByteStream::skip(std::size_t count) {
  while (count > 0) {
    const auto got = read(std::min<std::size_t>(count, chunk)).size();
    if (got == 0) return false;
    count -= got;
  }
  return true;
}

}  // namespace trawl
