#pragma once

#include "core/html/form.h"
#include "core/learn/linear_model.h"

namespace trawl {

enum class FormKind : std::uint8_t { search, login, registration, recovery, contact, newsletter, order, other };
inline constexpr auto form_kind_names =
    names_of<FormKind>("search", "login", "registration", "recovery", "contact", "newsletter", "order", "other");

struct Verdict {
  FormKind kind = FormKind::other;
  double score = 0;  ///< From 0 to 1, and above a half for a search. It is not calibrated.

  bool is_search() const { return kind == FormKind::search; }
};

Verdict judge_features(const LinearModel& model, const FeatureVector& features);

/// By the shipped SVM. Safe from any thread.
Verdict judge_form(const Document& page, const Form& form);

}  // namespace trawl
