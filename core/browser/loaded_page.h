#pragma once

#include <optional>

#include "core/html/document.h"
#include "core/net/http.h"

namespace trawl {

/// A page as far as it could be had. An error status still has its document; a failure has none.
struct LoadedPage {
  Response response;
  std::optional<Document> document;
};

}  // namespace trawl
