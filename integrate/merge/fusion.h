#pragma once

#include "integrate/merge/sheet.h"

namespace trawl {

inline constexpr std::uint32_t no_row = UINT32_MAX;

/// Settles conflicts. For each column and then each entity, gives the row whose value is believed; `no_row` where none
/// has a value, or the column is each source's own. docs/merge.md has the method.
std::vector<std::vector<std::uint32_t>> fuse(const Sheet& sheet, const std::vector<Entity>& entities);

}  // namespace trawl
