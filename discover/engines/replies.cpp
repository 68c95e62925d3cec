#include "discover/engines/replies.h"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace trawl {
namespace {

void add_hit(Hits& hits, std::string_view address) {
  if (auto url = parse_url(address)) hits.urls.push_back(std::move(*url));
}

}  // namespace

Hits read_searxng(std::string_view json) {
  const auto reply = nlohmann::json::parse(json, nullptr, false);
  if (!reply.contains("results") || !reply["results"].is_array()) {
    return {.problem = "its answer is not SearXNG's JSON; check the URL"};
  }
  Hits hits;
  for (const auto& result : reply["results"]) {
    if (result.contains("url") && result["url"].is_string()) add_hit(hits, result["url"].get<std::string>());
  }
  if (hits.urls.empty() && reply.contains("unresponsive_engines") && !reply["unresponsive_engines"].empty()) {
    hits.problem = "the engines behind it did not answer; see its log";
  }
  return hits;
}

Hits read_opensearch(std::string_view xml) {
  pugi::xml_document reply;
  const auto links = reply.load_buffer(xml.begin(), xml.size())
                         ? reply.select_nodes(
                               "/rss/channel/item/link | /*/*[local-name()='entry']"
                               "/*[local-name()='link'][not(@rel) or @rel='alternate']/@href")
                         : pugi::xpath_node_set();
  if (links.empty() && !reply.select_node("/rss/channel | /*[local-name()='feed']")) {
    return {.problem = "its answer is neither RSS nor Atom; check the template"};
  }
  Hits hits;
  for (const auto& link : links) add_hit(hits, link.attribute() ? link.attribute().value() : link.node().text().get());
  return hits;
}

}  // namespace trawl
