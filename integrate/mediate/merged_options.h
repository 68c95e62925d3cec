#pragma once

#include "integrate/mediate/mediated_schema.h"

namespace trawl {

struct MergedOption {
  std::string value;                   ///< As a condition takes it.
  std::vector<std::string> spellings;  ///< As the sites have it.
  std::size_t sources = 0;
};

/// The options of an attribute's members, commonest first. Those are one that the pack's list says are, such as `Coach`
/// and `经济舱`, or that differ only in case, inflection, script or a count in brackets.
std::vector<MergedOption> merge_options(const MediatedAttribute& attribute);

}  // namespace trawl
