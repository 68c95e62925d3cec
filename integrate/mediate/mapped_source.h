#pragma once

#include "classify/fields/matcher.h"
#include "core/store/database.h"
#include "extract/schema/source.h"

namespace trawl {

/// A source with its attributes' places in the mediated schema.
struct MappedSource {
  RowId id = 0;
  std::string input;  ///< Its URL, or the file that it was read from.
  Source source;
  std::vector<Mapping> mappings;  ///< One with no field is the user's word that its attribute is none.

  const Attribute& attribute_of(const Mapping& mapping) const { return source.schema.attributes.at(mapping.attribute); }

  /// The surest that takes a whole value of `field`, or else a family name; null if there is none.
  const Mapping* mapping_for(std::string_view field) const;
  const Attribute* attribute_for(std::string_view field) const;
};

}  // namespace trawl
