#include "discover/engines/engine.h"

#include <re2/re2.h>

#include "core/base/error.h"
#include "core/text/ascii.h"
#include "core/url/percent.h"
#include "discover/engines/replies.h"

namespace trawl {
namespace {

/// https://github.com/dewitt/opensearch/blob/master/opensearch-1-1-draft-6.md#opensearch-url-template-syntax
std::string fill_template(std::string address, std::string_view words, int page, std::size_t skipped) {
  const std::pair<std::string, std::string> parameters[] = {{"searchTerms", encode_component(words)},
                                                            {"startPage", std::to_string(page)},
                                                            {"startIndex", std::to_string(skipped + 1)},
                                                            {"startOffset", std::to_string(skipped)},
                                                            {"count", "20"},
                                                            {"language", "*"},
                                                            {"inputEncoding", "UTF-8"},
                                                            {"outputEncoding", "UTF-8"}};
  for (const auto& [name, value] : parameters) {
    for (const auto* mark : {"", "?"}) address = replace_all(address, fmt::format("{{{}{}}}", name, mark), value);
  }
  static const RE2 optional(R"(\{[^{}]*\?\})");
  RE2::GlobalReplace(&address, optional, "");
  return address;
}

std::optional<Url> query_url(const Engine& engine, std::string_view words, int page, std::size_t skipped) {
  if (engine.kind == EngineKind::opensearch) return parse_url(fill_template(engine.address, words, page, skipped));
  auto url = parse_url(engine.address);
  if (!url) return url;
  if (!url->path.ends_with("/search")) url->path += url->path.ends_with('/') ? "search" : "/search";
  const auto own = url->query ? *url->query + '&' : "";
  url->query = fmt::format("{}q={}&format=json&pageno={}", own, form_encode(words), page);
  return url;
}

std::string explain(const Engine& engine, const Response& response) {
  if (engine.kind == EngineKind::searxng && response.status == 403) {
    return "HTTP 403: JSON is off on this SearXNG; add `json` to `search.formats` in its settings.yml";
  }
  if (response.status == 429) return "HTTP 429: it limits our rate; raise --delay, or turn its limiter off";
  return response.problem();
}

}  // namespace

std::string Engine::name() const {
  const auto url = query_url(*this, "", 1, 0);
  return fmt::format("{} at {}{}", engine_kind_names[kind], url->origin(), url->path);
}

Engine parse_engine(std::string_view text) {
  const auto [name, address] = cut(text, '=');
  const auto kind = engine_kind_names.find(to_lower(name));
  if (!kind) throw UsageError("--engine takes searxng=URL or opensearch=TEMPLATE");
  // Xapian Omega counts from 0 where OpenSearch counts from 1, and would lose each query's best hit.
  Engine engine{*kind, replace_all(address, "TOPDOC={startIndex", "TOPDOC={startOffset")};
  if (!query_url(engine, "", 1, 0)) {
    throw UsageError("--engine {0} needs an http or https URL, as in {0}=http://127.0.0.1:8888", name);
  }
  if (*kind == EngineKind::opensearch) {
    if (!contains(address, "{searchTerms}")) throw UsageError("an OpenSearch template needs {{searchTerms}} in it");
    if (std::string unknown; RE2::PartialMatch(fill_template(engine.address, "", 1, 0), R"((\{[^{}]*\}))", &unknown)) {
      throw UsageError("the OpenSearch template has the unknown parameter {}", unknown);
    }
  }
  return engine;
}

Task<Hits> ask_engine(Fetcher& fetcher, const Engine& engine, std::string words, int page, std::size_t skipped) {
  auto url = query_url(engine, words, page, skipped);
  const auto response = co_await fetcher.get(std::move(*url), Purpose::service);
  Hits hits;
  if (!response.ok()) {
    hits.problem = explain(engine, response);
  } else {
    hits = engine.kind == EngineKind::searxng ? read_searxng(response.body) : read_opensearch(response.body);
  }
  hits.has_pages = engine.kind == EngineKind::searxng || contains(engine.address, "{start");
  co_return hits;
}

}  // namespace trawl
