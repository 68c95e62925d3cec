#pragma once

#include "extract/schema/schema.h"

namespace trawl {

/// Controls that are, or may become, one attribute, with their place in the page.
struct Element {
  NodeId first = no_node, last = no_node;
  Attribute attribute;
};

}  // namespace trawl
