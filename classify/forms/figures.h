#pragma once

#include "classify/forms/examples.h"

namespace trawl {

/// One measure of the SVM, beside the same of the rule baseline.
struct Figure {
  std::string name;
  long forms = 0;
  double svm = 0;
  std::optional<double> rules;
};

/// `verdicts` has one for each example. A figure for which there are no examples is left out.
std::vector<Figure> figures_of(const std::vector<Example>& examples, const std::vector<FormKind>& verdicts);

}  // namespace trawl
