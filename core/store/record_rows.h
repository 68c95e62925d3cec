#pragma once

#include <vector>

#include "core/domain/value.h"
#include "core/store/database.h"

namespace trawl {

/// One record as one source showed it.
struct Observation {
  RowId source = 0;
  Fields fields;
  RowId record = 0;  ///< Set by the store.
};

/// Files it under the domain's record with that `identity`, which is made if it is new.
void add_observation(Database& database, RowId job, std::string_view domain, std::string_view identity,
                     const Observation& observation);

/// In order of record, and then of source.
std::vector<Observation> observations_of(Database& database, RowId job);

void add_outcome(Database& database, RowId job, RowId source, std::string_view outcome, std::string_view detail,
                 std::optional<long> claimed);

}  // namespace trawl
