#pragma once

#include "extract/records/column_fields.h"

namespace trawl {

struct TitledRecords {
  std::vector<std::vector<Record>> by_stretch;
  std::map<std::string, std::string> fields;  ///< As a `Wrapper` has them.
};

/// Annotates the records of a pack whose records have titles: by their columns, and by the patterns' `matches`.
TitledRecords annotate_titled(const Document& page, const FieldMatcher& matcher, std::span<const Match> matches,
                              const std::vector<Stretch>& stretches, const Expectation& expected);

}  // namespace trawl
