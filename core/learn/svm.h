#pragma once

#include <functional>
#include <vector>

#include "core/learn/features.h"

namespace trawl {

/// A weight for each feature place, and then the bias.
using Plane = std::vector<double>;

double margin_of(const Plane& plane, const FeatureVector& features);

struct Sample {
  FeatureVector features;
  double cost = 1;  ///< Of leaving it inside the margin.
};

enum class Side : std::int8_t { negative = -1, unused = 0, positive = 1 };

inline Side side_of(bool is_positive) { return is_positive ? Side::positive : Side::negative; }

/// Trains linear SVMs with libsvm on any part of one set of samples. It keeps their products, so memory grows with the
/// square of their number.
///
/// libsvm has no cost for each sample. So the loss is the squared hinge, which is a hard margin with `1 / (2 cost)`
/// added to each sample's product with itself (Cristianini and Shawe-Taylor's 2-norm soft margin).
class SvmTrainer {
 public:
  static constexpr std::size_t most_samples = 10'000;

  explicit SvmTrainer(std::vector<Sample> samples);
  ~SvmTrainer();

  /// Collapses the support vectors to weights. `side` is asked for each sample's index.
  Plane train(const std::function<Side(std::size_t)>& side) const;

 private:
  struct KernelRow;
  std::vector<Sample> samples_;
  std::vector<KernelRow> kernel_;
};

}  // namespace trawl
