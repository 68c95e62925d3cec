#pragma once

#include "classify/forms/sketch.h"
#include "core/learn/features.h"

namespace trawl {

/// Names these features in a model's heading. Whatever changes them changes it too.
inline constexpr std::string_view form_features_version = "forms-2";

/// How much of a form's wording counts.
enum class Reading : std::uint8_t {
  whole,
  foreign,  ///< Of what a visitor reads, the lexicon's concepts alone: as for a language that no sample is in.
};

/// Whether `text` has any of the concepts that are features.
bool lexicon_speaks_of(std::string_view text);

/// A form's structure, the pieces of its words, and the lexicon's concepts among those words.
FeatureVector form_features(const FormSketch& sketch, Reading reading = Reading::whole,
                            std::vector<TracedFeature>* trace = nullptr);

}  // namespace trawl
