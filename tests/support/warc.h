#pragma once

#include <fmt/core.h>

#include "tests/support/program.h"

namespace trawl {

inline std::string warc_record(std::string_view type, std::string_view url, std::string_view block) {
  return fmt::format("WARC/1.1\r\nWARC-Type: {}\r\nWARC-Target-URI: {}\r\nContent-Length: {}\r\n\r\n{}\r\n\r\n", type,
                     url, block.size(), block);
}

inline std::string warc_response(std::string_view url, std::string_view body,
                                 std::string_view fields = "Content-Type: text/html") {
  return warc_record("response", url, fmt::format("HTTP/1.1 200 OK\r\n{}\r\n\r\n{}", fields, body));
}

inline std::string gzipped(std::string_view bytes) { return Running({"gzip"}, {}, {}, bytes).finish().out; }

}  // namespace trawl
