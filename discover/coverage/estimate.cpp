#include "discover/coverage/estimate.h"

#include <algorithm>
#include <cmath>

namespace trawl {

// Engines favour some sites far above others, which rules out Lincoln and Petersen's estimator. Chao's (1987) allows
// for that, but is a lower bound and is unsteady when few were caught twice. So its interval is widened to take in the
// jackknife's (Burnham and Overton, 1978): the first order's below, and the second order's above.
std::optional<Estimate> estimate_population(std::span<const int> captures, int occasions) {
  constexpr long least_recaptures = 5;
  const auto caught = [&](int times) {
    return static_cast<double>(std::count(captures.begin(), captures.end(), times));
  };
  const auto seen = static_cast<double>(captures.size());
  const double once = caught(1);
  const double twice = caught(2);
  if (occasions < 3 || seen - once < least_recaptures) return std::nullopt;

  const double share = (occasions - 1.0) / occasions;
  const double ratio = once / (twice + 1);
  const double unseen = share * ratio * std::max(once - 1, 0.0) / 2;
  const double variance = unseen + share * share *
                                       (ratio * std::pow(2 * once - 1, 2) / (twice + 1) +
                                        twice * ratio * ratio * std::pow((once - 1) / (twice + 1), 2)) /
                                       4;
  const double spread = unseen > 0 ? std::exp(1.96 * std::sqrt(std::log(1 + variance / (unseen * unseen)))) : 1;
  const double least_by_jackknife = std::max(once - 1.96 * std::sqrt(2 * once), 0.0);
  const double most_by_jackknife = std::max(2 * once - twice, 0.0) + 1.96 * std::sqrt(6 * (once + 1));
  // The first queries meet only the best-known sites. This allowance, which soon fades, was fitted on simulated webs.
  const double most_at_first = 6 * once * once / seen;
  return Estimate{std::lround(seen + unseen), static_cast<long>(seen + std::min(unseen / spread, least_by_jackknife)),
                  static_cast<long>(std::ceil(seen + std::max({unseen * spread, most_by_jackknife, most_at_first})))};
}

}  // namespace trawl
