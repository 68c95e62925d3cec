#pragma once

#include "core/store/outcome_rows.h"
#include "integrate/merge/merged_record.h"
#include "integrate/query/conversation.h"

/// Reading answers back from the store.
namespace trawl {

struct SourceReport {
  RowId id = 0;
  std::string url;
  Ending ending;
  long records = 0;  ///< Those that meet all the conditions.
  std::optional<long> claimed;
};

struct QueryResult {
  std::vector<SourceReport> sources;  ///< One for each that was given, in that order.
  std::vector<MergedRecord> records;  ///< In no order yet.
  std::vector<RecordChange> changes;
  Pricing pricing;  ///< With the commonest currency, if none was named.
};

inline const Ending out_of_time{Outcome::failed, "the run stopped at --max-time"};

Ending ending_of(const OutcomeRow& row);

/// What `job` got for `query`. A source that it has no answer from ends as `unasked`.
QueryResult result_of(Database& database, const Pack& pack, const std::vector<MappedSource>& sources, RowId job,
                      const Query& query, const Pricing& pricing, const Ending& unasked);

/// The stored records that meet `query`, with the outcome of each source's last answer to anything. Offers that have
/// gone are left out.
QueryResult stored_result(Database& database, const Pack& pack, const std::vector<MappedSource>& sources,
                          const Query& query, const Pricing& pricing);

/// The offers of one stored record, with their prices.
std::vector<Observation> offers_of(Database& database, RowId record);

}  // namespace trawl
