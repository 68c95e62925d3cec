#pragma once

#include "extract/schema/element.h"

namespace trawl {

/// What an element would be within a larger attribute, going by its own options, label and name: a part of a date or a
/// time, an end of a range, an operator, a "search by" selector or a unit. `Role::value` if nothing tells.
Role likely_role(const Element& element);

/// Whether a label only says which part its control is: "to", "DD", "年".
bool names_only_part(std::string_view label);

/// Gives each control of a group its role in it, and the group its type if that follows from them.
void settle_roles(Attribute& attribute);

}  // namespace trawl
