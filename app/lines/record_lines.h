#pragma once

#include "integrate/harvest/harvest.h"
#include "integrate/merge/merged_tables.h"
#include "integrate/query/explanation.h"

/// The lines that `--json` writes of queries, harvests and merges.
namespace trawl {

using SourceUrls = std::map<RowId, std::string>;

/// Which row of a file of queries a line is about.
struct RowMark {
  std::size_t row = 0, line = 0;  ///< Among its rows of data, from 0; and in the file, from 1.
  std::string query;
};

/// With only `columns` in its `fields`, if there are any.
std::string record_line(const MergedRecord& record, const SourceUrls& urls, const std::vector<std::string>& columns,
                        const RowMark* mark);
std::string offer_line(const std::string& url, const Finding& offer, const RowMark* mark);
std::string source_line(const SourceReport& report, const RowMark* mark = nullptr);
std::string harvest_line(const HarvestReport& report);
std::string change_line(const RecordChange& change, const SourceUrls& urls, const RowMark* mark);
std::string plan_line(const std::string& url, const QueryExplanation& explanation, long requests);
std::string estimate_line(long requests, double hours);
std::string entity_line(const MergedTables& merged, std::size_t entity);

/// In UTC.
std::string iso_time(Timestamp time);

}  // namespace trawl
