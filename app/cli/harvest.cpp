#include <algorithm>
#include <cmath>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/record_output.h"
#include "app/cli/source_reports.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

void print_harvests(const Arguments& arguments, const std::vector<HarvestReport>& reports, bool is_taken) {
  constexpr std::size_t most_listed = 20;
  std::vector<Row> rows;
  for (const auto& report : reports) {
    if (arguments.flag("json")) {
      print(harvest_line(report));
      continue;
    }
    auto& row = rows.emplace_back(row_of(report.source));
    row.insert(row.end() - 1,
               {report.coverage() ? fmt::format("{:.1f}%", std::floor(*report.coverage() * 1000) / 10) : "",
                std::to_string(report.requests)});
  }
  print_rows({"source", "outcome", "records", "coverage", "requests", "why"}, std::move(rows), is_taken);
  for (const auto& [source, slices, requests, is_finished] :
       arguments.flag("json") ? std::span<const HarvestReport>() : reports) {
    for (const auto& slice : std::span(slices).first(std::min(slices.size(), most_listed))) {
      tell(fmt::format("{} may hold more for {}", source.url, slice));
    }
    if (slices.size() > most_listed) {
      tell(fmt::format("and for {} more slices, which --json lists", slices.size() - most_listed));
    }
  }
}

void write_found(const Arguments& arguments, const Outlet& outlet, Target& target, const QueryResult& result) {
  std::set<std::string> present;
  add_present(result.records, present);
  RecordOutput output(arguments, outlet, target, present, false);
  for (const auto& record : result.records) output.add(record);
  output.finish();
}

Exit run(const Arguments& arguments) {
  const bool has_outlet = !arguments.text("out").empty() || !arguments.text("format").empty();
  const auto outlet = outlet_of(arguments, Format::table);
  const bool is_taken = has_outlet && outlet.path.empty() && !arguments.flag("json");
  const auto pricing = pricing_of(arguments);
  HarvestPlan plan{
      {}, arguments.flag("unverified"), duration_of(arguments, "max-time"), *duration_of(arguments, "fresh")};
  if (!arguments.text("min-sources").empty()) arguments.integer("min-sources", 1, INT32_MAX);
  Loop loop;
  const auto web = open_web(arguments);
  Target target(arguments, loop, web.get());
  if (const auto& wall = target.wall()) {
    print_harvests(arguments, {{*wall}}, is_taken);
    return Exit::failed;
  }
  target.take(target.conditions());
  if (!target.conditions().empty()) plan.query = target.parse(target.conditions());
  chosen_columns(arguments, target);
  const auto& pack = target.pack();
  const auto matcher = pack.is_plain() ? nullptr : std::make_unique<FieldMatcher>(pack);
  const Setup setup{*web, target.judge(), pack, matcher.get()};
  const std::function<void(long)> on_progress = [&](long records) {
    show_progress(fmt::format(
        "{} in {}", counted(records, "record"),
        counted(web->fetcher().counts().contains("requests") ? web->fetcher().counts().at("requests") : 0, "request")));
  };
  loop.cancel_on_interrupt();
  auto end = loop.run(run_harvest(setup, target.store(), target.sources(), plan, on_progress));
  target.check_columns(plan.query);

  QueryResult result;
  loop.run(target.store().transact([&](Database& database) {
    if (has_outlet || !plan.query.empty()) {
      result = result_of(database, pack, target.sources(), end.run.job, plan.query, pricing, {});
    }
    if (!has_outlet && plan.query.empty()) {
      result.changes = changes_of(database, end.run.job, query_id(database, pack.name, {}));
    }
  }));
  std::vector<SourceReport> reports;
  long records = 0;
  for (auto& report : end.sources) {
    if (!result.sources.empty()) report.source.records = result.sources[reports.size()].records;
    records += reports.emplace_back(report.source).records;
  }
  print_harvests(arguments, end.sources, is_taken);
  MarkedChanges changes;
  for (auto& change : result.changes) changes.emplace_back(std::move(change), nullptr);
  const auto exit = exit_for(arguments, reports);
  if (arguments.flag("json") && !(arguments.flag("changes") && outlet.path.empty())) {
    write_changes({Format::jsonl}, target, changes);
  }
  if (exit == Exit::failed && !outlet.path.empty()) {
    tell(outlet.path + " is not written, as no source answered.");
  } else if (arguments.flag("changes")) {
    write_changes(outlet, target, changes);
  } else if (has_outlet) {
    write_found(arguments, outlet, target, result);
  }
  const bool is_unfinished = end.run.interrupted || end.run.ran_out;
  if (end.run.resumed) tell("This went on with an unfinished harvest; --fresh 0 would have begun anew.");
  tell(fmt::format("{}{}.{}", is_unfinished ? "Unfinished, with " : "", counted(records, "record"),
                   summary_of(changes)));
  if (is_unfinished) {
    tell(fmt::format("The same command goes on from here, within {} (--fresh).", arguments.text("fresh")));
  }
  if (!has_outlet && records > 0) {
    tell(fmt::format("To get them as a file: {} export{} --out records.csv", arguments.program, target.words()));
  }
  const bool is_short = std::ranges::any_of(reports, [](auto& own) { return own.ending.outcome == Outcome::capped; }) &&
                        arguments.text("min-sources").empty();
  return end.run.interrupted                                 ? Exit::interrupted
         : exit == Exit::done && (is_unfinished || is_short) ? Exit::in_part
                                                             : exit;
}

}  // namespace

Command harvest_command() {
  return {
      "harvest",
      "Get all the records behind a site's search form, or a domain's",
      "[URL] [CONDITION...]",
      "A URL needs no pack and no discovery. Conditions, as for `trawl query`, keep it to a part of the records.",
      with_web_options(joined({{domain_option(), db_option()},
                               record_options(),
                               {{"changes", "", "write what is new, changed or gone instead of the records"},
                                {"unverified", "", "keep, marked, the records of which a condition cannot be checked"},
                                {"max-requests", "N", "stop after this many, to go on later"},
                                {"max-time", "TIME", "or after this long"},
                                {"fresh", "TIME", "how long after it stopped an unfinished harvest is resumed", "12h"},
                                min_sources_option(),
                                {"form", "N", "with a URL, which of the page's forms"}},
                               pricing_options(),
                               access_options(),
                               {judge_option()}})),
      {"https://example.com/register --out register.csv", "--domain books --max-requests 5000 'year>=2020'"},
      run};
}

}  // namespace trawl
