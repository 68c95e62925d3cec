#pragma once

#include "core/html/document.h"
#include "core/net/http.h"

namespace trawl {

struct Paging {
  std::optional<Url> next;
  std::optional<Request> request;  ///< For the next page: of `next`, or what its button or postback sends.
  NodeId control = no_node;        ///< With no `request`, what a browser could click for it.
  bool has_more = false;           ///< Also when only a script leads on, and so there is no `request`.
};

Paging read_paging(const Document& page);

}  // namespace trawl
