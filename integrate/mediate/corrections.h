#pragma once

#include "core/store/correction_rows.h"
#include "integrate/mediate/mapped_source.h"

namespace trawl {

/// An attribute of a source, or one option of its "search by" selector.
struct Slot {
  std::size_t attribute = 0;
  std::string choice;  ///< The option's text; or "".
  bool operator==(const Slot&) const = default;
};

Slot slot_of(const MappedSource& source, const Mapping& mapping);

/// By a label, a control's name or a "search by" option. Throws a `UsageError` that lists them if none or several fit.
Slot slot_named(const MappedSource& source, std::string_view name);

/// Where `correction` applies in the form as it is now: by label and control, or by whichever of them is left.
std::optional<Slot> slot_for(const Correction& correction, const MappedSource& source);

/// Replaces the mappings that corrections speak of. The matcher's own choice for a field gives way to the user's.
void apply_corrections(const std::vector<Correction>& corrections, MappedSource& source);

/// Says that `slot` is `field`, or none if that is "". With nothing, forgets what was said of it.
void correct(SchemaEdits& edits, const MappedSource& source, const Slot& slot, const std::optional<std::string>& field);

}  // namespace trawl
