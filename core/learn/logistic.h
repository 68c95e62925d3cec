#pragma once

#include "core/learn/svm.h"

namespace trawl {

struct WeightedSample {
  const FeatureVector* features;
  bool is_positive;
  double weight;
};

/// Logistic regression by AdaGrad, for more samples than an SVM's kernel can hold. The margins are log odds, and the
/// same samples always give the same plane.
Plane fit_logistic(std::vector<WeightedSample> samples, int passes = 12);

}  // namespace trawl
