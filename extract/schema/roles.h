#pragma once

#include "extract/schema/element.h"

namespace trawl {

/// What an element would be within a larger attribute, going by its own options, label and name: a part of a date or a
/// time, an end of a range, an operator, a "search by" selector or a unit. `Role::value` if nothing tells.
Role likely_role(const Element& element);

/// Which end of a range its label, prompt or name makes a control; `Role::value` for neither.
Role end_of_range(const Control& control);

/// One that words or a number are typed into.
bool is_box(const Control& control);

/// Gives each control of a group its role in it, and the group its type if that follows from them. `has_joint` says
/// that two of them were joined as the ends of a range.
void settle_roles(Attribute& attribute, bool has_joint);

}  // namespace trawl
