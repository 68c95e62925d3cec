#pragma once

#include "discover/engines/engine.h"

namespace trawl {

Hits read_searxng(std::string_view json);

/// RSS or Atom.
Hits read_opensearch(std::string_view xml);

}  // namespace trawl
