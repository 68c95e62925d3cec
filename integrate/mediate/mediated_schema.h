#pragma once

#include "core/store/correction_rows.h"
#include "integrate/mediate/mapped_source.h"

namespace trawl {

/// The attributes of many forms that mean one thing.
struct MediatedAttribute {
  struct Member {
    const MappedSource* source;
    const Mapping* mapping;

    const Attribute& attribute() const { return source->attribute_of(*mapping); }
  };

  std::string name;                 ///< In the unified form.
  std::vector<std::string> fields;  ///< Those that the user has merged in it. Mappings and records have the first.
  const Field* field = nullptr;     ///< Null for one that the pack lacks.
  std::vector<Member> members;

  /// The pack's, or else the commonest among the members.
  std::string_view type() const;
};

/// One interface that stands for many. `pack` may be null, and must outlive it.
class MediatedSchema {
 public:
  /// Maps the sources' attributes: by the pack, then by the user's corrections, then by their likeness to each other.
  MediatedSchema(const Pack* pack, std::vector<MappedSource> sources, SchemaEdits edits = {});
  MediatedSchema(MediatedSchema&&) = default;

  const Pack* pack() const { return pack_; }
  const std::vector<MappedSource>& sources() const { return sources_; }
  const SchemaEdits& edits() const { return edits_; }

  /// The pack's fields that some source has, in its order; and then the others, those with most members first.
  const std::vector<MediatedAttribute>& attributes() const { return attributes_; }
  /// Null if the unified form has no such name.
  const MediatedAttribute* attribute(std::string_view name) const;

  /// The pack, made to take conditions on `names`, which may be the unified form's own.
  Pack pack_taking(const std::vector<std::string>& names) const;

 private:
  void gather();

  const Pack* pack_;
  std::vector<MappedSource> sources_;
  SchemaEdits edits_;
  std::vector<MediatedAttribute> attributes_;
};

/// Of the domain's enabled sources.
MediatedSchema stored_schema(Database& database, const Pack& pack);

}  // namespace trawl
