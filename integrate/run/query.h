#pragma once

#include "core/store/store.h"
#include "integrate/run/results.h"

namespace trawl {

struct QueryPlan {
  std::vector<Query> queries;
  std::string subject;  ///< What names the job. One with the same subject is resumed.
  Limits limits;
  Duration deadline = std::chrono::minutes(10);  ///< For one source's answer to one query.
  std::optional<Duration> max_time;
  Duration fresh{-1};  ///< How long after it began an unfinished run goes on.
};

struct RunEnd {
  RowId job = 0;
  bool resumed = false, interrupted = false, ran_out = false;
};

/// Told of each answer as it is stored: the place of its query, and the records that the source gave.
using OnAnswer = std::function<void(std::size_t, const SourceReport&, const std::vector<Finding>&)>;

/// Asks all the sources at once, each one query after another. Each answer commits as it comes, and `result_of` reads
/// them back. If this is cancelled, what has come is kept.
Task<RunEnd> run_queries(const Setup& setup, Store& store, const std::vector<MappedSource>& sources,
                         const QueryPlan& plan, const OnAnswer& on_answer);

/// Asks each source what it is known to have, and learns anew those that have changed.
Task<std::vector<SourceReport>> test_sources(const Setup& setup, Store& store,
                                             const std::vector<MappedSource>& sources);

}  // namespace trawl
