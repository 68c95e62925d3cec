#pragma once

#include <functional>
#include <span>
#include <string>

namespace trawl {

struct UrlListCounts {
  long urls = 0;
  long without_url = 0;   ///< Lines that name none.
  long without_host = 0;  ///< Requests in a log that names no host.
};

/// Takes a few dozen at a time.
using OnUrls = std::function<void(std::span<const std::string_view>)>;

/// Streams the URL of each line of a list, a table, JSON Lines, or a web server's or proxy's access log. The file may
/// be compressed by gzip, and `-` is standard input. `site` is the origin of a log's paths, or "".
void read_url_list(const std::string& path, const std::string& site, UrlListCounts& counts, const OnUrls& on_urls);

}  // namespace trawl
