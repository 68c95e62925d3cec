#pragma once

#include <string>
#include <vector>

#include "core/topic/topic.h"

namespace trawl {

/// One thing that a search asks for, in all the ways that it may be said.
struct Wanted {
  struct Spelling {
    std::string phrase;  ///< In its indexed form.
    std::string text;
    double weight = 1;
  };

  std::vector<Spelling> spellings;      ///< What was typed comes first.
  std::vector<std::string> neighbours;  ///< Concepts near it, for suggestions.
  bool is_excluded = false;
};

/// Any text is a search: words, `"phrases"` and `-unwanted` words. Those that name a concept of one of `topics` are
/// widened to its synonyms and to all that is narrower.
std::vector<Wanted> read_search(std::string_view typed, const std::vector<Topic>& topics);

}  // namespace trawl
