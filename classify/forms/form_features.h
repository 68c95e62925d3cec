#pragma once

#include "core/html/form.h"
#include "core/learn/features.h"

namespace trawl {

/// Names these features in a model's heading. Whatever changes them changes it too.
inline constexpr std::string_view form_features_version = "forms-1";

/// A form's structure, its words and their pieces, and the lexicon's concepts among those words.
FeatureVector form_features(const Document& page, const Form& form);

/// What a button says.
std::string button_caption(const Document& page, const FormControl& button);

}  // namespace trawl
