#pragma once

#include <optional>
#include <span>

namespace trawl {

/// How many there are in all, with an interval of 95%.
struct Estimate {
  long likely = 0, least = 0, most = 0;
};

/// Capture-recapture. `captures` has, for each individual that was seen, the number of `occasions` that caught it.
/// Nothing if they are too few or overlap too little to tell.
std::optional<Estimate> estimate_population(std::span<const int> captures, int occasions);

}  // namespace trawl
