#include "app/cli/source_reports.h"

#include <algorithm>

#include "app/cli/console.h"

namespace trawl {

Row row_of(const SourceReport& report) {
  const bool was_read = report.ending.is_answer() || report.records > 0;
  return {report.url, std::string(outcome_names[report.ending.outcome]), was_read ? std::to_string(report.records) : "",
          report.ending.detail};
}

void print_rows(const Row& headings, std::vector<Row> rows, bool is_taken) {
  if (!is_taken) return print_table(headings, std::move(rows));
  const auto table = format_table(headings, std::move(rows), 0);
  for (const auto line : split(table, "\n")) tell(line);
}

void print_reports(const Arguments& arguments, const std::vector<SourceReport>& reports, bool is_taken) {
  std::vector<Row> rows;
  for (const auto& report : reports) {
    arguments.flag("json") ? print(source_line(report)) : rows.push_back(row_of(report));
  }
  print_rows(report_headings, std::move(rows), is_taken);
}

Option min_sources_option() { return {"min-sources", "N", "exit with 0 if this many answer, whatever the rest do"}; }

Exit exit_for(const Arguments& arguments, const std::vector<SourceReport>& reports) {
  const auto answers = std::ranges::count_if(reports, [](auto& own) { return own.ending.is_answer(); });
  if (answers == 0 && std::ranges::none_of(reports, [](auto& own) { return own.records > 0; })) return Exit::failed;
  const bool suffices = arguments.text("min-sources").empty()
                            ? std::ranges::none_of(reports, [](auto& own) { return own.ending.is_fault(); })
                            : answers >= arguments.integer("min-sources", 1, INT32_MAX);
  return suffices ? Exit::done : Exit::in_part;
}

}  // namespace trawl
