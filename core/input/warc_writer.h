#pragma once

#include <mutex>

#include "core/base/handle.h"
#include "core/net/http.h"

namespace trawl {

/// Adds to a WARC 1.1 file, with each record compressed by itself if the name ends in `.gz`. Safe from any thread.
class WarcWriter {
 public:
  /// Throws an `Error` if the file cannot be written, or holds something else.
  explicit WarcWriter(std::string path);

  /// Its body is stored decoded, with headers to match. Cookies are left out.
  void add(const Response& response);

 private:
  void write(std::string_view type, const std::string& fields, const std::string& block);

  std::string path_;
  Descriptor file_;
  std::mutex mutex_;
};

}  // namespace trawl
