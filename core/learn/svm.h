#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/learn/features.h"

namespace trawl {

struct Sample {
  FeatureVector features;
  std::size_t label = 0;
  bool is_counterexample = false;  ///< All that is known is that it is not of class `label`.
};

/// Trains linear SVMs with libsvm, each class against the rest, on any part of one set of samples.
/// It keeps their products, so memory grows with the square of their number.
class SvmTrainer {
 public:
  static constexpr std::size_t most_samples = 10'000;

  /// `samples` must outlive it.
  SvmTrainer(const std::vector<Sample>& samples, std::size_t classes, double cost);
  ~SvmTrainer();

  /// Collapses the support vectors to weights, as `LinearModel::serialize` takes them.
  std::vector<std::vector<double>> train(const std::function<bool(std::size_t)>& uses_sample) const;

 private:
  struct KernelRow;
  const std::vector<Sample>& samples_;
  std::size_t classes_;
  double cost_;
  std::vector<KernelRow> kernel_;
};

}  // namespace trawl
