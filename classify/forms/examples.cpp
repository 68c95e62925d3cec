#include "classify/forms/examples.h"

#include <map>

#include "classify/forms/form_features.h"
#include "classify/forms/rules.h"
#include "core/base/hash.h"

namespace trawl {
namespace {

Example example_of(const LabelledForm& form, const FormSketch& sketch, Origin origin) {
  const bool is_foreign = origin == Origin::foreign || origin == Origin::stripped;
  return {form_features(sketch, is_foreign ? Reading::foreign : Reading::whole),
          form.kind,
          kind_by_rules(sketch),
          origin,
          stable_hash(form.site),
          sketch.types.size() >= 3};
}

FormSketch dress(FormSketch bare, const FormSketch& real) {
  for (const Spot spot : {Spot::action, Spot::own, Spot::wrappers, Spot::hidden}) bare.at(spot) = real.at(spot);
  return bare;
}

FormSketch strip(FormSketch real) {
  real.names.clear();
  real.at(Spot::controls).clear();
  return dress(std::move(real), {});
}

}  // namespace

std::vector<Example> examples_of(const std::vector<LabelledForm>& forms) {
  std::map<FormKind, std::vector<const FormSketch*>> wardrobe;
  for (const auto& form : forms) {
    if (form.origin <= Origin::correction) wardrobe[form.kind].push_back(&form.sketch);
  }
  std::vector<Example> examples;
  for (const auto& form : forms) {
    examples.push_back(example_of(form, form.sketch, form.origin));
    if (form.origin == Origin::page && lexicon_speaks_of(form.sketch.at(Spot::buttons))) {
      examples.push_back(example_of(form, strip(form.sketch), Origin::stripped));
    }
    if (form.origin == Origin::written) examples.push_back(example_of(form, strip(form.sketch), Origin::stripped));
    if (form.origin != Origin::generated) continue;
    examples.push_back(example_of(form, form.sketch, Origin::foreign));
    if (wardrobe.empty()) continue;
    const auto lot = stable_hash(form.sketch.at(Spot::text), examples.back().site);
    const auto& alike = std::next(wardrobe.begin(), static_cast<long>((lot >> 16) % wardrobe.size()))->second;
    examples.push_back(example_of(form, dress(form.sketch, *alike[(lot >> 32) % alike.size()]), Origin::dressed));
  }
  return examples;
}

}  // namespace trawl
