#pragma once

#include "core/text/phrases.h"

namespace trawl {

/// The phrases of one concept in domains/shared/lexicon.yaml, in all its languages: words that mean the same on
/// any site. Safe from any thread.
const Phrases& lexicon(std::string_view name);

/// The concepts whose names begin with `prefix`.
std::vector<std::string> lexicon_names(std::string_view prefix);

}  // namespace trawl
