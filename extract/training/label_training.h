#pragma once

#include <filesystem>
#include <vector>

namespace trawl {

/// The figures are from five-fold cross-validation, with each site's forms in one fold.
struct TrainedLabels {
  std::string model;
  double label_accuracy = 0, group_recall = 0, attribute_f1 = 0;
};

/// Each folder has `pages/` and `gold.jsonl`. A line gives a `page` and its `site`, and then either `labels` by control
/// name and `groups` of names, or `attributes`: `[{label, controls}]`.
TrainedLabels train_labels(const std::vector<std::filesystem::path>& folders);

}  // namespace trawl
