#pragma once

#include <vector>

#include "extract/records/record.h"

namespace trawl {

/// Lines up the texts of records that no pack names: texts at the same tag path are one column, `field_1` and so on.
std::vector<Fields> align_columns(const Document& page, const std::vector<Stretch>& records);

}  // namespace trawl
