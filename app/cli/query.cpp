#include "integrate/query/query.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "app/cli/record_columns.h"
#include "app/cli/stored_sources.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

void print_tables(const Pack& pack, const QueryResult& result, const std::map<RowId, std::string>& urls) {
  std::vector<Row> sources;
  for (const auto& report : result.sources) {
    const bool was_read = report.ending.is_answer() || report.records > 0;
    sources.push_back({report.url, std::string(outcome_names[report.ending.outcome]),
                       was_read ? std::to_string(report.records) : "", report.ending.detail});
  }
  print_table({"source", "outcome", "records", "why"}, std::move(sources));

  std::vector<Row> records;
  for (const auto& record : result.records) {
    std::set<RowId> sellers;
    for (const auto& offer : record.offers) sellers.insert(offer.source);
    auto site = site_of(*parse_url(urls.at(record.offers.front().source)));
    if (sellers.size() > 1) site += fmt::format(" +{}", sellers.size() - 1);
    records.emplace_back(cells_of(pack, record.fields)).push_back(std::move(site));
  }
  auto headings = pack.columns;
  headings.emplace_back("sources");
  if (!records.empty()) print("\n");
  print_table(headings, std::move(records));
}

Exit run(const Arguments& arguments) {
  const bool json = arguments.flag("json");
  const auto domain = required_pack(arguments);
  const auto currency = to_upper(arguments.text("currency"));
  if (!RE2::FullMatch(currency, "([A-Z]{3})?")) throw arguments.wrong("currency", "a currency's code, such as USD");
  // With no store, a fault in the conditions is the one to tell first.
  if (!std::filesystem::exists(arguments.text("db"))) parse_query(domain, arguments.operands);
  Loop loop;
  const auto web = open_web(arguments);
  const auto store = open_store(arguments, false);
  const auto schema = required_schema(loop, *store, domain, arguments);
  const auto& sources = schema.sources();
  const auto pack = schema.pack_taking(names_in(arguments.operands));
  const QueryPlan plan{parse_query(pack, arguments.operands), join(arguments.operands, " "), currency,
                       open_judge(arguments)};
  const auto on_answer = [&](std::size_t count) {
    show_progress(fmt::format("{} of {} sources have answered", count, sources.size()));
  };
  on_answer(0);
  loop.cancel_on_interrupt();
  const auto result = loop.run(run_query(*web, *store, pack, sources, plan, on_answer));

  std::map<RowId, std::string> urls;
  for (const auto& report : result.sources) urls[report.id] = report.url;
  if (json) {
    for (const auto& record : result.records) print(record_line(record, urls));
    for (const auto& report : result.sources) print(source_line(report));
  } else {
    print_tables(pack, result, urls);
  }
  const auto count = [&](bool (Ending::*is_so)() const) {
    return std::count_if(result.sources.begin(), result.sources.end(),
                         [&](auto& report) { return (report.ending.*is_so)(); });
  };
  const auto answers = count(&Ending::is_answer);
  tell(fmt::format("{}{} from {} of {}.", result.interrupted ? "Interrupted, with " : "",
                   counted(std::ssize(result.records), "record"), answers, counted(std::ssize(sources), "source")));
  const auto is_priced_in_it = [&](const MergedRecord& record) {
    return text_of(record.fields, currency_field) == plan.currency;
  };
  if (!plan.currency.empty() && !result.records.empty() &&
      std::none_of(result.records.begin(), result.records.end(), is_priced_in_it)) {
    tell(fmt::format("warning: no source has prices in {}, and trawl converts none", plan.currency));
  }
  for (const auto& name : std::span(pack.key).subspan(1)) {
    if (pack.field(name)->type == FieldType::date && !is_given(plan.query, name)) {
      tell(fmt::format("warning: no {} was given, so each source chose its own", name));
    }
  }
  if (result.interrupted) return Exit::interrupted;
  return answers == 0 && result.records.empty() ? Exit::failed
         : count(&Ending::is_fault) > 0         ? Exit::in_part
                                                : Exit::done;
}

}  // namespace

Command query_command() {
  return {"query",
          "Ask all of a domain's sources at once, and merge their records",
          "CONDITION...",
          "A CONDITION is field=value, 'field<=value' or 'field>=value'. `trawl integrate` lists the fields.",
          with_web_options({domain_option(),
                            db_option(),
                            judge_option(),
                            {"currency", "CODE", "compare prices in this one, not the commonest"}}),
          {"--domain airfares origin=Boston destination=SFO depart_date=2027-03-14 'price<=400'",
           "--domain airfares --json origin=北京 destination=上海 depart_date=2027-03-14 stops=0"},
          run};
}

}  // namespace trawl
