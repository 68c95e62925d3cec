#pragma once

#include <vector>

#include "core/net/http.h"

namespace trawl {

struct Sitemap {
  std::vector<Url> urls;
  bool is_index = false;  ///< Then they are sitemaps too.
};

/// https://www.sitemaps.org/protocol.html: XML or a URL to a line, with or without gzip. Anything else is empty.
Sitemap read_sitemap(const Response& response, std::size_t max_bytes);

}  // namespace trawl
