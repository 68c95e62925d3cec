#pragma once

#include <vector>

#include "core/html/document.h"

namespace trawl {

/// The parts of a page that say that they are not its subject: menus, and boxes headed "Bestsellers" or "Refine".
class Asides {
 public:
  explicit Asides(const Document& page);

  bool hold(NodeId node) const;

 private:
  std::vector<Stretch> stretches_;  // In order, and apart.
};

}  // namespace trawl
