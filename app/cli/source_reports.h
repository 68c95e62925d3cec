#pragma once

#include "app/cli/command.h"
#include "app/cli/table.h"
#include "app/lines/record_lines.h"

namespace trawl {

inline const Row report_headings{"source", "outcome", "records", "why"};
Row row_of(const SourceReport& report);

/// A line each with `--json`, or else a table; on standard error if standard output `is_taken` by a file's content.
void print_reports(const Arguments& arguments, const std::vector<SourceReport>& reports, bool is_taken = false);
void print_rows(const Row& headings, std::vector<Row> rows, bool is_taken);

Option min_sources_option();

/// `failed` if no source answered. `in_part` if any is at fault; or with `--min-sources`, if fewer than that answered.
Exit exit_for(const Arguments& arguments, const std::vector<SourceReport>& reports);

}  // namespace trawl
