#pragma once

#include "extract/records/columns.h"
#include "extract/schema/wrapper.h"

namespace trawl {

/// One with no fields yet.
Wrapper wrapper_for(const Document& page, const std::vector<Stretch>& records);

/// As a key of `Wrapper::fields`.
std::string place_of(const Document& page, const std::vector<Stretch>& records, const Column& column);

/// All that stands where the wrapper says that records do, but for what is headed "Bestsellers" or the like.
std::vector<Stretch> wrapped_records(const Document& page, const Wrapper& wrapper);

}  // namespace trawl
