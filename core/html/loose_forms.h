#pragma once

#include "core/html/form.h"

namespace trawl {

/// Groups controls that no `<form>` owns, given in document order, into the interfaces that a reader sees: they stand
/// close together, with little else between, and end with their buttons.
std::vector<Form> group_loose_controls(const Document& page, std::vector<FormControl> controls);

}  // namespace trawl
