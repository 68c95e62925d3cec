#pragma once

#include <map>

#include "core/learn/features.h"
#include "extract/schema/schema.h"

namespace trawl {

/// How often each term stands in an interface. A select's options together count as a few words.
using TermCounts = std::map<std::string, float>;

/// What an interface says, read once for all domains.
struct InterfaceText {
  std::vector<std::string> running;  ///< The terms of its text, its buttons and the head of each list, in order.
  TermCounts counts;
  bool is_chinese = false;
};

InterfaceText text_of(const Document& page, const Form& form, const Schema& schema);

std::uint32_t place_of_term(std::string_view term);
FeatureVector hashed(const TermCounts& counts);

}  // namespace trawl
