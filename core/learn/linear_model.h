#pragma once

#include <string>
#include <vector>

#include "core/learn/features.h"

namespace trawl {

/// A weight for each class and feature, and a bias for each class.
///
/// Its bytes are the line `trawl-model 1 SUBJECT CLASSES`, and then for each feature place, with the biases last,
/// each class's weight in 4096ths as a little-endian 16-bit integer. Using one decodes nothing.
class LinearModel {
 public:
  /// `subject` is one word that names the features and their version. `bytes` must outlive the model. Throws if they
  /// are no model of that subject.
  LinearModel(std::string_view bytes, std::string_view subject);

  /// `weights[class][place]`, with the bias at `feature_places`.
  static std::string serialize(std::string_view subject, const std::vector<std::vector<double>>& weights);

  /// Each class's distance from its separating plane, positive on its own side.
  std::vector<double> margins(const FeatureVector& features) const;

 private:
  std::size_t classes_ = 0;
  std::string_view weights_;
};

}  // namespace trawl
