#include "app/cli/query_plan.h"

#include <algorithm>

#include "app/cli/console.h"
#include "app/cli/source_reports.h"
#include "core/text/terminal.h"
#include "integrate/run/query_file.h"

namespace trawl {

Queries queries_of(const Arguments& arguments, Target& target) {
  const auto path = arguments.text("queries");
  auto all = target.conditions();
  if (path.empty()) {
    target.take(all);
    return {{all.empty() && arguments.flag("offline") ? Query() : target.parse(all)}};
  }
  std::vector<std::string> aliases;
  for (const auto& alias : target.pack().aliases) aliases.push_back(alias.first);
  const auto file = read_queries(path, target.pack(), aliases);
  if (!file.ignored.empty()) {
    tell(fmt::format("warning: {}: left aside, as no field is called so: {}", path, join(file.ignored, ", ")));
  }
  std::set<std::string> kinds;
  for (const auto& row : file.rows) {
    std::ranges::copy_if(row.conditions, std::back_inserter(all),
                         [&](auto& own) { return kinds.insert(std::string(cut(own, '=').first)).second; });
  }
  target.take(all);
  if (!target.conditions().empty()) target.parse(target.conditions());
  Queries asked;
  for (std::size_t place = 0; place < file.rows.size(); ++place) {
    auto [line, conditions] = file.rows[place];
    try {
      if (conditions.empty()) throw UsageError("the row has no value under any field");
      conditions.insert(conditions.end(), target.conditions().begin(), target.conditions().end());
      asked.queries.push_back(target.parse(conditions));
      asked.marks.push_back({place, line, join(conditions, " ")});
    } catch (const UsageError& error) {
      tell_error(fmt::format("{}:{}: {}", path, line, error.what()));
      ++asked.bad_rows;
    }
  }
  if (asked.queries.empty()) throw Error("{} has no row that can be asked", path);
  return asked;
}

void print_plan(const Arguments& arguments, const Target& target, const Queries& asked, bool is_taken) {
  const bool json = arguments.flag("json");
  std::vector<Row> rows;
  std::map<std::string, long> by_site;
  long requests = 0;
  for (const auto& source : target.sources()) {
    std::map<std::vector<std::string>, long> by_fields;
    long own = 0;
    for (const auto& query : asked.queries) {
      const auto [cost, is_new] = by_fields.try_emplace(names_in(words_of(query)));
      if (is_new) cost->second = explain_query(target.pack(), source, query).requests;
      own += cost->second;
    }
    // Its robots.txt and its form.
    own += own > 0 ? 2 : 0;
    by_site[site_of(source.source.url)] += own;
    requests += own;
    const auto explanation = explain_query(target.pack(), source, asked.queries.front());
    if (json) print(plan_line(source.input, explanation, own));
    for (const auto& step : json ? std::span<const QueryExplanation::Step>() : explanation.steps) {
      rows.push_back({&step == &explanation.steps.front() ? source.input : "",
                      step.condition.empty() ? "(unasked)" : step.condition, std::string(fate_names[step.fate]),
                      step.how});
    }
  }
  print_rows({"source", "condition", "is", "how"}, std::move(rows), is_taken);
  if (!arguments.flag("dry-run")) return;
  constexpr double usual_answer_time = 0.5;
  const auto busiest = std::ranges::max_element(by_site, {}, [](auto& site) { return site.second; })->second;
  const double hours = static_cast<double>(busiest) * (arguments.number("delay", 0, 3600) + usual_answer_time) / 3600;
  if (json) print(estimate_line(requests, hours));
  tell(fmt::format("No search was sent. {} would take about {} and {}.",
                   counted(std::ssize(asked.queries), "query", "queries"), counted(requests, "request"),
                   hours < 0.1 ? fmt::format("{:.0f} s", hours * 3600) : fmt::format("{:.1f} hours", hours)));
}

}  // namespace trawl
