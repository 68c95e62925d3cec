#pragma once

#include "classify/forms/examples.h"

/// What a judge's model keeps after its weights, in CBOR, so that it can be trained further with no corpus at hand.
namespace trawl {

/// The built-in model keeps hashed examples, as its pages are not ours to ship.
std::string appendix_of(const std::vector<Example>& examples);
std::vector<Example> examples_in(std::string_view appendix);

/// A user's model keeps their own forms whole, so that a release with other features can train it anew.
std::string appendix_of(const std::vector<LabelledForm>& forms);
std::vector<LabelledForm> forms_in(std::string_view appendix);

}  // namespace trawl
