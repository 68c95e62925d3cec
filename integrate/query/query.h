#pragma once

#include "classify/forms/judge.h"
#include "core/browser/web.h"
#include "core/store/store.h"
#include "integrate/merge/merge.h"
#include "integrate/query/translation.h"

namespace trawl {

struct SourceReport {
  RowId id = 0;
  std::string url;
  Ending ending;
  std::size_t records = 0;  ///< Those that meet all the conditions.
  std::optional<long> claimed;
};

struct QueryResult {
  std::vector<SourceReport> sources;  ///< One for each that was given, in that order.
  std::vector<MergedRecord> records;
  std::string currency;  ///< The one in which prices were compared and filtered.
  bool interrupted = false;
};

struct QueryPlan {
  Query query;
  std::string text;      ///< The conditions as typed, to name the job.
  std::string currency;  ///< If empty, the commonest.
  Judge judge;
};

/// Asks all the sources at once. Each answer commits as it comes, and the result is read back from the store. If this
/// is cancelled, it gives what has come so far. `on_answer` is told how many sources have finished.
Task<QueryResult> run_query(Web& web, Store& store, const Pack& pack, const std::vector<MappedSource>& sources,
                            const QueryPlan& plan, std::function<void(std::size_t)> on_answer);

}  // namespace trawl
