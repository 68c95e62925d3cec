#pragma once

#include <cmath>
#include <span>

namespace trawl {

inline double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// A margin from a model that was trained without its sample.
struct HeldOutMargin {
  double margin;
  bool is_positive;
};

/// The factor that turns margins into log odds, by Platt's method. There is no offset, so no verdict changes.
double log_odds_per_margin(std::span<const HeldOutMargin> margins);

/// The mean gap between probability and share of positives, over ten equal ranges of probability.
double calibration_error(std::span<const HeldOutMargin> margins, double factor);

}  // namespace trawl
