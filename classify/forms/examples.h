#pragma once

#include "classify/forms/labelled_forms.h"
#include "core/learn/features.h"

namespace trawl {

/// A labelled form as training takes it. It holds nothing of its page that can be read.
struct Example {
  FeatureVector features;
  FormKind kind = FormKind::other, kind_by_rules = FormKind::other;
  Origin origin = Origin::page;
  std::uint64_t site = 0;  ///< A hash.
  bool has_many_fields = false;
  bool is_users = false;

  bool is_real() const { return origin <= Origin::correction; }
  bool has_known_kind() const { return origin <= Origin::written; }
};

/// Each form as it is, and in the other guises that `Origin` lists.
///
/// An SVM would learn that bare markup means a search. So each generated form is also dressed in the action, hidden
/// inputs and wrappers of a real form among `forms`, whose kind is drawn by lot.
std::vector<Example> examples_of(const std::vector<LabelledForm>& forms);

}  // namespace trawl
