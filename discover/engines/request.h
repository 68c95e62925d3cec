#pragma once

#include "discover/engines/engine.h"

namespace trawl {

struct EngineSearch {
  std::string words;
  std::string language;  ///< As a pack names it.
  int page = 1;
  std::size_t skipped = 0;  ///< The hits on the pages before.
};

/// Fills the engine's templates, as OpenSearch does. Nothing if that gives no URL.
std::optional<Request> engine_request(const Engine& engine, const EngineSearch& search);

/// The first `{parameter}` in `text` that is neither known nor optional; or "".
std::string unknown_parameter(std::string_view text);

}  // namespace trawl
