#pragma once

#include "core/html/document.h"

namespace trawl {

struct Paging {
  std::optional<Url> next;
  bool has_more = false;  ///< Also when a button or a script leads on, and so there is no `next`.
};

Paging read_paging(const Document& page);

}  // namespace trawl
