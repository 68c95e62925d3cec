#pragma once

#include "classify/forms/form_kind.h"
#include "classify/forms/sketch.h"

namespace trawl {

/// The baseline that the SVM is measured against: a form's kind by its controls and a few words.
FormKind kind_by_rules(const FormSketch& sketch);

}  // namespace trawl
