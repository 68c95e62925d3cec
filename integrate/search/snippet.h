#pragma once

#include <string>
#include <vector>

#include "core/text/phrases.h"

namespace trawl {

/// Text in parts, of which every second one, from the second, is a match.
using Snippet = std::vector<std::string>;

/// The passage of `text` that has most of the different ids of `wanted`.
Snippet snippet_of(std::string_view text, const Phrases& wanted);

}  // namespace trawl
