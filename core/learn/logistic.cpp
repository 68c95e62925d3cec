#include "core/learn/logistic.h"

#include <random>

#include "core/learn/calibration.h"

namespace trawl {

Plane fit_logistic(std::vector<WeightedSample> samples, int passes) {
  constexpr double step = 0.25;
  constexpr double shrinking = 1e-4;
  Plane plane(feature_places + 1);
  std::vector<double> squares(plane.size(), 1);
  std::mt19937_64 random(samples.size());
  for (int pass = 0; pass < passes; ++pass) {
    for (auto left = samples.size(); left > 1; --left) std::swap(samples[left - 1], samples[random() % left]);
    for (const auto& [features, is_positive, weight] : samples) {
      const double error = weight * (is_positive - logistic(margin_of(plane, *features)));
      const auto adjust = [&](std::size_t place, double value) {
        const double slope = error * value - shrinking * plane[place];
        squares[place] += slope * slope;
        plane[place] += step * slope / std::sqrt(squares[place]);
      };
      for (const auto& [place, value] : *features) adjust(place, value);
      adjust(feature_places, 1);
    }
  }
  return plane;
}

}  // namespace trawl
