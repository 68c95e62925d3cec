#pragma once

#include "classify/fields/matcher.h"
#include "core/store/source_rows.h"
#include "extract/schema/source.h"
#include "integrate/mediate/handling.h"

namespace trawl {

/// A source with its attributes' places in the mediated schema.
struct MappedSource {
  RowId id = 0;
  std::string input;  ///< Its URL, or the file that it was read from.
  Source source;
  std::vector<Mapping> mappings;  ///< One with no field is the user's word that its attribute is none.

  Handling handling;

  const Attribute& attribute_of(const Mapping& mapping) const { return source.schema.attributes.at(mapping.attribute); }

  /// The surest that takes a whole value of `field`, or else a family name; null if there is none.
  const Mapping* mapping_for(std::string_view field) const;
  const Attribute* attribute_for(std::string_view field) const;
};

/// What the store keeps of its form. It has no domain.
SourceRow row_of(const MappedSource& source);

/// With no mappings yet.
MappedSource stored_source(const SourceRow& row);

}  // namespace trawl
