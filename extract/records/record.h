#pragma once

#include "core/domain/value.h"
#include "core/html/document.h"

namespace trawl {

/// Neighbouring siblings with all that they hold: the nodes from `first` up to `end`.
struct Stretch {
  NodeId first = 0, end = 0;
  bool holds(NodeId node) const { return first <= node && node < end; }
};

struct Record {
  std::string text;
  Fields fields;
};

}  // namespace trawl
