#pragma once

#include "core/domain/pack.h"
#include "core/store/source_rows.h"
#include "core/store/store.h"
#include "extract/schema/source.h"

namespace trawl {

/// A source with its attributes' places in the mediated schema.
struct MappedSource {
  RowId id = 0;
  std::string input;  ///< Its URL, or the file that it was read from.
  Source source;
  std::vector<Mapping> mappings;

  /// Null if the form has none for `field`.
  const Attribute* attribute_for(std::string_view field) const;
};

/// The attributes of many forms that mean one thing.
struct MediatedAttribute {
  struct Member {
    const MappedSource* source;
    const Attribute* attribute;
  };
  std::string name;
  const Field* field = nullptr;  ///< Null for one that the pack lacks.
  std::vector<Member> members;
};

/// The pack's fields in its order, and then the other attributes, grouped by label. `pack` may be null.
std::vector<MediatedAttribute> mediate(const Pack* pack, const std::vector<MappedSource>& sources);

/// The domain's sources from the store. Mappings that are missing, or older than the source or the pack, are made anew
/// and stored.
Task<std::vector<MappedSource>> integrate_sources(Store& store, const Pack& pack);

}  // namespace trawl
