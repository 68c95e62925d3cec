#pragma once

#include "core/domain/pack.h"
#include "core/store/source_rows.h"
#include "extract/schema/schema.h"

namespace trawl {

/// Matches a form's attributes to a pack's fields by label, name, type and options. `pack` must outlive it.
class AttributeMatcher {
 public:
  explicit AttributeMatcher(const Pack& pack);

  /// Best evidence first, and one to one: two attributes of a form are seldom the same thing. In order of attribute.
  std::vector<Mapping> match(const Schema& schema) const;

  /// The fields of which a control's name is wholly a label.
  std::vector<const Field*> fields_named(std::string_view control_name) const;

 private:
  const Pack& pack_;
  std::vector<Phrases> labels_;  // By field.
};

}  // namespace trawl
