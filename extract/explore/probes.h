#pragma once

#include "core/browser/visit.h"
#include "extract/schema/schema.h"

namespace trawl {

/// Learns what a page shows only when it is worked: the options of custom selects, those of selects that wait for
/// another's choice, and the format that a date picker writes. `schema` is from the visit's last snapshot, `page`.
Task<> probe_controls(Visit& visit, const Document& page, Schema& schema);

/// Opens a custom select of the last snapshot, and clicks the option with `value`. False if it has none.
Task<bool> choose_option(Visit& visit, NodeId widget, const std::string& value);

}  // namespace trawl
