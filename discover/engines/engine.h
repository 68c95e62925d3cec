#pragma once

#include <vector>

#include "core/base/names.h"
#include "core/net/fetcher.h"

namespace trawl {

enum class EngineKind : std::uint8_t { searxng, opensearch };
inline constexpr auto engine_kind_names = names_of<EngineKind>("searxng", "opensearch");

struct Engine {
  EngineKind kind = EngineKind::searxng;
  std::string address;  ///< SearXNG's base URL, or an OpenSearch URL template. It may hold a key.

  /// For messages and the store: the kind and the place, with no query and no credentials.
  std::string name() const;
};

/// Reads `KIND=URL`. Throws `UsageError`.
Engine parse_engine(std::string_view text);

/// One page of hits. Only their URLs are kept, as some engines' terms allow no more.
struct Hits {
  std::vector<Url> urls;
  std::string problem;  ///< Why the search failed, and what to try. A failed search has no hits.
  bool has_pages = true;
};

/// `page` counts from 1, and `skipped` is the number of hits on the pages before it.
Task<Hits> ask_engine(Fetcher& fetcher, const Engine& engine, std::string words, int page, std::size_t skipped);

}  // namespace trawl
