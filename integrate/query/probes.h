#pragma once

#include "integrate/query/condition.h"

/// Variations of a query whose answers tell how a source treats it.
namespace trawl {

/// One that must bring other records: two values of one list swapped, or else a date moved.
std::optional<Query> control_query(Query query);

/// With the listed values of the pack's example, which most sources have records for. Nothing if that changes nothing.
std::optional<Query> with_example_values(const Pack& pack, Query query);

/// With each date moved to a day of its month that cannot be a month's number.
Query with_late_days(Query query);

}  // namespace trawl
