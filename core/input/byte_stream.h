#pragma once

#include <memory>
#include <string>
#include <string_view>

struct gzFile_s;  // NOLINT(readability-identifier-naming)

namespace trawl {

/// A file read from front to back, through gzip if it is compressed. A failure is an `Error` that gives the cause
/// alone.
class ByteStream {
 public:
  /// `-` is standard input.
  explicit ByteStream(const std::string& path);

  /// The next `count` bytes, or as many as are left. The view lasts until the next call.
  std::string_view peek(std::size_t count);
  std::string_view read(std::size_t count);

  /// False if fewer were left.
  bool skip(std::size_t count);

 private:
  std::shared_ptr<gzFile_s> file_;
  std::string buffer_;
  std::size_t taken_ = 0;
};

}  // namespace trawl
