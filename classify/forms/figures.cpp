#include "classify/forms/figures.h"

#include <cmath>
#include <functional>

namespace trawl {
namespace {

struct Tally {
  double found = 0, missed = 0, false_alarms = 0, rejected = 0, right_kinds = 0;

  void count(FormKind truth, FormKind verdict) {
    const bool says_search = verdict == FormKind::search;
    ++(truth == FormKind::search ? (says_search ? found : missed) : (says_search ? false_alarms : rejected));
    right_kinds += verdict == truth;
  }
  double all() const { return found + missed + false_alarms + rejected; }
  double f1() const { return 2 * found / (2 * found + missed + false_alarms); }
  double kind_accuracy() const { return right_kinds / all(); }
  double recall() const { return found / (found + missed); }
  double balanced_accuracy() const { return (recall() + rejected / (rejected + false_alarms)) / 2; }
};

}  // namespace

std::vector<Figure> figures_of(const std::vector<Example>& examples, const std::vector<FormKind>& verdicts) {
  std::vector<Figure> figures;
  const auto add = [&](const char* name, double (Tally::*measure)() const,
                       const std::function<bool(const Example&)>& counts) {
    Tally svm;
    Tally rules;
    for (std::size_t index = 0; index < examples.size(); ++index) {
      if (!counts(examples[index])) continue;
      svm.count(examples[index].kind, verdicts[index]);
      rules.count(examples[index].kind, examples[index].kind_by_rules);
    }
    const double value = (svm.*measure)();
    if (!std::isnan(value)) figures.push_back({name, static_cast<long>(svm.all()), value, (rules.*measure)()});
  };
  const auto from = [](Origin origin) { return [origin](const Example& example) { return example.origin == origin; }; };
  add("search F1", &Tally::f1, from(Origin::page));
  add("kind accuracy", &Tally::kind_accuracy, from(Origin::page));
  add("recall of real multi-field searches", &Tally::recall, [](const Example& example) {
    return example.origin == Origin::page && example.kind == FormKind::search && example.has_many_fields;
  });
  add("multi-field accuracy", &Tally::balanced_accuracy, from(Origin::generated));
  add("multi-field accuracy, dressed", &Tally::balanced_accuracy, from(Origin::dressed));
  add("kind accuracy on your forms", &Tally::kind_accuracy,
      [](const Example& example) { return example.is_users && example.is_real(); });
  return figures;
}

}  // namespace trawl
