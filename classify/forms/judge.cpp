#include "classify/forms/judge.h"

#include <algorithm>
#include <map>

#include "classify/forms/form_features.h"
#include "core/base/embedded.h"
#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/learn/calibration.h"

namespace trawl {

Verdict verdict_of(const std::vector<double>& margins) {
  const auto best = margins.front() > 0 ? margins.begin() : std::max_element(margins.begin() + 1, margins.end());
  return {static_cast<FormKind>(best - margins.begin()), logistic(margins.front())};
}

Judge::Judge() : model_(embedded_file("domains/models/forms.model")) {}

Judge::Judge(std::string model_bytes)
    : bytes_(std::make_shared<const std::string>(std::move(model_bytes))), model_(*bytes_) {
  if (model_.subject() != form_features_version || model_.classes() != form_kind_names.spellings.size()) {
    throw Error("it is no judge of forms");
  }
}

Verdict Judge::judge(const FormSketch& sketch) const { return verdict_of(model_.margins(form_features(sketch))); }

std::uint64_t Judge::digest() const {
  std::string biases;
  for (const double bias : model_.margins({})) biases += fmt::format("{} ", bias);
  return stable_hash(biases, model_.appendix().size());
}

std::vector<Evidence> Judge::explain(const FormSketch& sketch) const {
  std::vector<TracedFeature> trace{{{feature_places, 1}, "bias"}};
  const auto kind = verdict_of(model_.margins(form_features(sketch, Reading::whole, &trace))).kind;
  std::map<std::string, Evidence> by_cause;
  for (const auto& [feature, cause] : trace) {
    auto& own = by_cause.try_emplace(cause, Evidence{cause}).first->second;
    own.for_search += feature.value * model_.weight(0, feature.place);
    own.for_kind += feature.value * model_.weight(static_cast<std::size_t>(kind), feature.place);
  }
  std::vector<Evidence> evidence;
  evidence.reserve(by_cause.size());
  for (auto& entry : by_cause) evidence.push_back(std::move(entry.second));
  const auto weight = [](const Evidence& one) { return std::max(std::abs(one.for_search), std::abs(one.for_kind)); };
  std::stable_sort(evidence.begin(), evidence.end(), [&](auto& a, auto& b) { return weight(a) > weight(b); });
  return evidence;
}

}  // namespace trawl
