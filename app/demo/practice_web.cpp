#include "app/demo/practice_web.h"

#include <algorithm>

#include "core/html/page_text.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

PracticeWeb::PracticeWeb(int port) {
  for (const auto& sites : {english_sites(), chinese_sites(), decoy_sites(), catalogue_sites()}) {
    sites_.insert(sites_.end(), sites.begin(), sites.end());
  }
  for (const auto& site : sites_) {
    const auto served = site.routes.at("/")({});
    const auto page = parse_html(served.body, {}, served.content_type);
    words_of_sites_.push_back(terms(title_of(page) + ' ' + visible_text(page, 0)));
  }
  server_.emplace([this](const Call& call) { return answer(call); }, port);
  for (auto& site : sites_) site.origin = server_->origin(site.name + ".localhost");
}

Served PracticeWeb::answer(const Call& call) const {
  if (!call.host.ends_with(".localhost")) return call.path == "/search" ? search(call) : directory();
  for (const auto& site : sites_) {
    const auto route = site.routes.find(call.path);
    if (call.host == site.name + ".localhost" && route != site.routes.end()) return route->second(call);
  }
  return {html_page("Not found", "<h1>Not found</h1>"), 404};
}

Served PracticeWeb::search(const Call& call) const {
  constexpr std::size_t page_size = 6;
  const auto asked = terms(call["q"]);
  const auto page = to_number<std::size_t>(call["pageno"]).value_or(1);
  std::vector<std::string> hits;
  std::size_t found = 0;
  for (std::size_t index = 0; index < sites_.size(); ++index) {
    const auto& own = words_of_sites_[index];
    const bool fits = std::all_of(asked.begin(), asked.end(),
                                  [&](auto& term) { return std::count(own.begin(), own.end(), term) > 0; });
    if (fits && found++ / page_size + 1 == page) {
      hits.push_back(fmt::format(R"({{"url":"{}"}})", sites_[index].url("/")));
    }
  }
  return {fmt::format(R"({{"results":[{}],"unresponsive_engines":[]}})", join(hits, ",")), 200, "application/json"};
}

Served PracticeWeb::directory() const {
  std::string items;
  for (const auto& site : sites_) {
    items += fmt::format("<li><a href=\"{}\">{}</a>: {}</li>\n", site.url("/"), site.name, site.quirk);
  }
  return {html_page("The practice web", "<h1>The practice web</h1><ul>" + items + "</ul>")};
}

}  // namespace trawl
