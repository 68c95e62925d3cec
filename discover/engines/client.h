#pragma once

#include "core/net/fetcher.h"
#include "discover/engines/request.h"

namespace trawl {

/// One page of hits.
struct Hits {
  std::vector<Url> urls;
  std::vector<std::string> texts;  ///< Each one's title and excerpt. Some engines' terms forbid storing these.
  std::optional<long> total;       ///< The engine's count of all matches.
  std::string problem;             ///< Why the search failed, and what to try. It never quotes the key or the reply.
  bool may_pass = false;           ///< The problem may be gone at the next try.
};

/// Sends exactly one request, as each may cost money.
Task<Hits> ask_engine(Fetcher& fetcher, const Engine& engine, const EngineSearch& search);

}  // namespace trawl
