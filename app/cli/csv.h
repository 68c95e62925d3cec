#pragma once

#include "app/cli/table.h"
#include "core/domain/value.h"

namespace trawl {

/// One line of RFC 4180, with its line break.
std::string csv_line(const Row& cells);

/// A number as it is. Text that a spreadsheet would take for a formula gets an apostrophe before it.
std::string csv_cell(const Value& value);

}  // namespace trawl
