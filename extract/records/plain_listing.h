#pragma once

#include "extract/records/listing.h"

/// Records where there is no pack.
namespace trawl {

/// Fields are named as the page names them, else as `known` did, and else `title` or `field_N`.
Listing plain_listing(const Document& page, const std::vector<Stretch>& records, const Wrapper& known);

/// By the expected wrapper if it fits, and else by repetition. One record alone is found by the words asked for, or as
/// the one row of a table.
Listing find_plain_listing(const Document& page, const Expectation& expected);

}  // namespace trawl
