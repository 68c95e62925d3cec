#include "classify/forms/training.h"

#include <set>

#include "classify/forms/appendix.h"
#include "classify/forms/figures.h"
#include "classify/forms/form_features.h"
#include "classify/forms/written_forms.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/learn/calibration.h"

namespace trawl {
namespace {

constexpr std::uint64_t folds = 10;

/// Generated forms are many and alike, and would outvote real ones. A correction has to outvote all that is like it.
double cost_of(const Example& example) {
  if (example.origin == Origin::correction) return 50;
  return example.is_real() || example.origin == Origin::written ? 1 : 0.1;
}

std::uint64_t fold_of(const Example& example) { return (example.site >> 16) % folds; }

/// Searches against all else; then among the real forms that remain, each kind against the rest.
std::vector<Plane> train_planes(const SvmTrainer& trainer, const std::vector<Example>& examples,
                                std::uint64_t held_out) {
  std::vector<Plane> planes;
  for (std::size_t own = 0; own < form_kind_names.spellings.size(); ++own) {
    const auto kind = static_cast<FormKind>(own);
    planes.push_back(trainer.train([&](std::size_t index) {
      const auto& example = examples[index];
      const bool counts = kind == FormKind::search || (example.has_known_kind() && example.kind != FormKind::search);
      return counts && fold_of(example) != held_out ? side_of(example.kind == kind) : Side::unused;
    }));
  }
  return planes;
}

TrainedJudge train(const std::vector<Example>& examples, std::string_view appendix) {
  std::vector<Sample> samples;
  samples.reserve(examples.size());
  for (const auto& example : examples) samples.push_back({example.features, cost_of(example)});
  const SvmTrainer trainer(std::move(samples));

  std::vector<FormKind> verdicts(examples.size());
  std::vector<HeldOutMargin> real_margins;
  for (std::uint64_t fold = 0; fold < folds; ++fold) {
    const auto planes = train_planes(trainer, examples, fold);
    for (std::size_t index = 0; index < examples.size(); ++index) {
      const auto& example = examples[index];
      if (fold_of(example) != fold) continue;
      std::vector<double> margins;
      margins.reserve(planes.size());
      for (const auto& plane : planes) margins.push_back(margin_of(plane, example.features));
      verdicts[index] = verdict_of(margins).kind;
      if (example.origin == Origin::page) real_margins.push_back({margins.front(), example.kind == FormKind::search});
    }
  }
  const double factor = log_odds_per_margin(real_margins);
  auto planes = train_planes(trainer, examples, folds);
  for (auto& plane : planes) {
    for (double& weight : plane) weight *= factor;
  }
  TrainedJudge judge{LinearModel::serialize(form_features_version, planes, appendix), figures_of(examples, verdicts)};
  judge.figures.push_back({"calibration error", std::ssize(real_margins), calibration_error(real_margins, factor)});
  return judge;
}

}  // namespace

TrainedJudge train_judge(const std::vector<LabelledForm>& forms) {
  auto examples = examples_of(forms);
  std::set<std::uint64_t> own_sites;
  for (auto& example : examples) {
    example.is_users = true;
    own_sites.insert(example.site);
  }
  for (auto& example : examples_in(Judge().model().appendix())) {
    if (!own_sites.contains(example.site)) examples.push_back(std::move(example));
  }
  return train(examples, appendix_of(forms));
}

TrainedJudge train_built_in_judge(std::vector<LabelledForm> forms) {
  for (auto& form : written_forms()) forms.push_back(std::move(form));
  const auto examples = examples_of(forms);
  return train(examples, appendix_of(examples));
}

Judge load_judge(const std::filesystem::path& path) {
  auto bytes = read_file(path);
  try {
    const LinearModel model(bytes);
    const bool is_older = model.subject().starts_with("forms-") && model.subject() != form_features_version;
    return Judge(is_older ? train_judge(forms_in(model.appendix())).model : std::move(bytes));
  } catch (const Error& error) {
    throw Error("cannot use the judge {}: {}", path.string(), error.what());
  }
}

std::vector<LabelledForm> own_forms(const Judge& judge) { return forms_in(judge.model().appendix()); }

}  // namespace trawl
