#pragma once

#include "core/learn/features.h"
#include "extract/schema/captions.h"

namespace trawl {

/// Names these features in a model's heading. Whatever changes them changes it too.
inline constexpr std::string_view label_features_version = "labels-1";

struct LabelCandidate {
  Caption caption;
  std::string text;
  FeatureVector features;
};

/// The free captions near a control, in each extent that a label may have, with the evidence for each: where it stands
/// in the document and its tables, how it is written, and how like the control's own name it is.
std::vector<LabelCandidate> label_candidates(const Captions& captions, const FormControl& control);

}  // namespace trawl
