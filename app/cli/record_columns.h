#pragma once

#include "app/cli/table.h"
#include "core/domain/pack.h"

namespace trawl {

/// A record's cells under the pack's columns. Money has two decimals and its currency.
Row cells_of(const Pack& pack, const Fields& fields);

}  // namespace trawl
