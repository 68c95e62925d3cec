#include "core/learn/calibration.h"

#include <algorithm>
#include <array>

namespace trawl {

double log_odds_per_margin(std::span<const HeldOutMargin> margins) {
  const auto positives =
      static_cast<double>(std::count_if(margins.begin(), margins.end(), [](auto one) { return one.is_positive; }));
  const auto negatives = static_cast<double>(margins.size()) - positives;
  // The likelihood has one peak, so halving finds it.
  double low = 0.1;
  double high = 8;
  while (high - low > 1e-3) {
    const double factor = (low + high) / 2;
    double slope = 0;
    for (const auto& [margin, is_positive] : margins) {
      const double target = is_positive ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
      slope += (target - logistic(factor * margin)) * margin;
    }
    (slope > 0 ? low : high) = factor;
  }
  return low;
}

double calibration_error(std::span<const HeldOutMargin> margins, double factor) {
  std::array<double, 11> gaps{};
  for (const auto& [margin, is_positive] : margins) {
    const double probability = logistic(factor * margin);
    gaps[static_cast<std::size_t>(probability * 10)] += probability - is_positive;
  }
  double error = 0;
  for (const double gap : gaps) error += std::abs(gap) / static_cast<double>(margins.size());
  return error;
}

}  // namespace trawl
