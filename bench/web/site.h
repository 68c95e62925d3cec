#pragma once

#include <map>
#include <string>
#include <vector>

namespace trawl {

enum class Trade : std::uint8_t { airfares, aggregator, flight_blog, airport, hotels, trains, city_guide, shop };

struct GeneratedPage {
  struct Link {
    std::string target;  ///< A path; or another site's host.
    std::string caption;
    bool is_frame = false;
  };
  std::string title, text, form;
  std::vector<Link> links;
  bool has_interface = false;  ///< Of the domain.
  bool is_indexed = false;     ///< By the engine.
};

struct GeneratedSite {
  std::string host;
  Trade trade = Trade::shop;
  bool is_chinese = false, has_session_ids = false, has_sitemap = false, has_site_search = false;
  double fame = 1;                        ///< The engine's liking for it.
  std::vector<GeneratedPage::Link> menu;  ///< On every page.
  std::map<std::string, GeneratedPage> pages;
};

}  // namespace trawl
