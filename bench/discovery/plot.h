#pragma once

#include "bench/discovery/baselines.h"

namespace trawl {

struct Panel {
  std::string requests, baseline_name;
  Curve ours, baseline;
};

/// An SVG of interfaces against requests, with the panels side by side.
std::string plot(const std::vector<Panel>& panels, long interfaces);

}  // namespace trawl
