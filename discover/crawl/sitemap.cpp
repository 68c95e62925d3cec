#include "discover/crawl/sitemap.h"

#include <pugixml.hpp>

#include "core/input/decompress.h"
#include "core/text/ascii.h"

namespace trawl {

Sitemap read_sitemap(const Response& response, std::size_t max_bytes) {
  constexpr std::size_t most_urls = 50'000;
  const auto plain = decompress(response.body, "gzip", max_bytes);
  const auto& text = plain ? *plain : response.body;
  Sitemap sitemap;
  const auto add = [&](std::optional<Url> url) {
    if (url && sitemap.urls.size() < most_urls) sitemap.urls.push_back(std::move(*url));
  };
  if (!contains(text, "<")) {
    for (const auto line : split(text, "\r\n")) add(parse_url(line));
    return sitemap;
  }
  // What comes before an error is kept.
  pugi::xml_document xml;
  xml.load_buffer(text.data(), text.size());
  sitemap.is_index = std::string_view(xml.document_element().name()).ends_with("sitemapindex");
  for (const auto& location : xml.select_nodes("/*/*/*[local-name()='loc']")) {
    add(resolve_url(response.url, location.node().text().get()));
  }
  return sitemap;
}

}  // namespace trawl
