#pragma once

#include "classify/forms/figures.h"
#include "classify/forms/judge.h"
#include "classify/forms/labelled_forms.h"

namespace trawl {

struct TrainedJudge {
  std::string model;
  std::vector<Figure> figures;  ///< From ten-fold cross-validation, with each site's forms in one fold.
};

/// Trains on the built-in model's examples and the user's `forms`, which replace those of the same sites.
TrainedJudge train_judge(const std::vector<LabelledForm>& forms);

/// Trains on `forms` and the written ones, for the model that is compiled in.
TrainedJudge train_built_in_judge(std::vector<LabelledForm> forms);

/// Reads a model file; one that an earlier release made of other features is trained anew from its forms.
Judge load_judge(const std::filesystem::path& path);

/// The forms that the user has added to it.
std::vector<LabelledForm> own_forms(const Judge& judge);

}  // namespace trawl
