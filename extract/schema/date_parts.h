#pragma once

#include "core/domain/dates.h"
#include "extract/schema/schema.h"

namespace trawl {

/// The part of a date that a control's options or hints look like; `Role::value` for none. A select of 1 to 12
/// looks like a month, so only its neighbours can settle it.
Role date_role(const Control& control);

/// Whether an option of a control with that `role` stands for `date`.
bool option_is_date(Role role, std::string_view option_text, const Date& date);

}  // namespace trawl
