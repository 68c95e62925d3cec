#pragma once

#include <filesystem>

#include "classify/forms/judge.h"

namespace trawl {

/// Each is a folder with `pages/` and `gold.jsonl`, whose lines give a `page` and its `site`.
struct TrainingFolders {
  std::vector<std::filesystem::path> labelled;  ///< Their lines also have `forms`: `[{form, kind}]`.
  std::vector<std::filesystem::path> searches;  ///< Every form is a search.
  std::vector<std::filesystem::path> others;    ///< No form is.
};

/// The figures are from five-fold cross-validation, with each site's forms in one fold.
struct TrainedJudge {
  std::string model;
  std::size_t forms = 0, sites = 0;
  double search_f1 = 0, kind_accuracy = 0;  ///< On the labelled folders.
  std::optional<double> search_or_not;      ///< The mean of the shares judged right among the searches and the others.
};

TrainedJudge train_judge(const TrainingFolders& folders);

}  // namespace trawl
