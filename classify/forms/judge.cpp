#include "classify/forms/judge.h"

#include <algorithm>
#include <cmath>

#include "classify/forms/form_features.h"
#include "core/base/embedded.h"

namespace trawl {

Verdict judge_features(const LinearModel& model, const FeatureVector& features) {
  const auto margins = model.margins(features);
  const auto rival = std::max_element(margins.begin() + 1, margins.end());
  const double lead = margins.front() - *rival;
  return {lead > 0 ? FormKind::search : static_cast<FormKind>(rival - margins.begin()), 1 / (1 + std::exp(-2 * lead))};
}

Verdict judge_form(const Document& page, const Form& form) {
  static const LinearModel model(embedded_file("domains/models/forms.model"), form_features_version);
  return judge_features(model, form_features(page, form));
}

}  // namespace trawl
