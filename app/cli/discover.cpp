#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/coverage_text.h"
#include "app/cli/table.h"
#include "app/lines/json_lines.h"
#include "core/base/files.h"
#include "core/input/site_list.h"
#include "core/text/terminal.h"
#include "discover/run/discovery.h"
#include "integrate/query/condition.h"

namespace trawl {
namespace {

constexpr long most = 100'000'000;

DiscoveryPlan read_plan(const Arguments& arguments, const Pack& pack) {
  const std::chrono::duration<double, std::chrono::days::period> fresh_for(arguments.number("fresh", 0, 3650));
  DiscoveryPlan plan{.inputs = arguments.operands,
                     .max_queries = arguments.integer("max-queries", 0, most),
                     .max_pages = arguments.integer("max-pages", 1, most),
                     .fresh_for = std::chrono::floor<Duration>(fresh_for),
                     .judge = open_judge(arguments),
                     .classifier = open_classifier(arguments)};
  for (const auto& engine : arguments.texts("engine")) plan.engines.push_back(load_engine(engine));
  for (const auto& seed : arguments.texts("seed")) {
    const auto url = parse_site(seed);
    if (!url) throw UsageError("the seed \"{}\" is no http or https URL; a file of sites goes without --seed", seed);
    plan.seeds.push_back(*url);
  }
  if (plan.engines.empty() && plan.seeds.empty() && plan.inputs.empty()) {
    plan.engines.push_back(load_engine(default_engine));
    if (arguments.flag("plan")) return plan;
    for (const auto& [language, seeds] : pack.seeds) plan.seeds.insert(plan.seeds.end(), seeds.begin(), seeds.end());
    tell(fmt::format("Asking {}, and reading the pack's {}. Its index is small; another --engine would find more.",
                     default_engine, counted(std::ssize(plan.seeds), "seed site")));
  }
  return plan;
}

void warn(const std::string& problem) { tell("warning: " + problem); }

void print_words(const Engine& engine, const std::vector<WordScore>& scores, bool json) {
  constexpr int unasked_shown = 20;
  std::vector<Row> rows;
  int unasked = 0;
  for (const auto& score : scores) {
    if (json) print(words_line(engine.name(), score));
    if (json || (score.pages == 0 && ++unasked > unasked_shown)) continue;
    const auto measured = [&](const std::string& text) { return score.pages > 0 ? text : ""; };
    rows.push_back({score.words->text(), score.words->language, fmt::format("{:.2f}", score.expected),
                    score.mentions > 0 ? std::to_string(score.mentions) : "", measured(std::to_string(score.pages)),
                    measured(std::to_string(score.popularity)), measured(std::to_string(score.sites)),
                    measured(fmt::format("{:.1f}", score.yield))});
  }
  print_table({"words", "language", "score", "named by", "pages asked", "popularity", "sites", "yield"},
              std::move(rows));
  tell(fmt::format("The words for {}, best first{}. A score is the new interfaces that one more query should bring.",
                   engine.name(),
                   unasked > unasked_shown ? fmt::format("; --json has {} more", unasked - unasked_shown) : ""));
}

Exit show_plan(const Arguments& arguments, const Pack& pack, DiscoveryPlan plan) {
  if (plan.engines.empty()) {
    throw UsageError("--plan shows the words for an engine, so name one or leave out the sites");
  }
  plan.max_queries = std::min(plan.max_queries, arguments.integer("probe", 0, most));
  plan.max_pages = 0;
  plan.seeds.clear();
  plan.inputs.clear();
  Loop loop;
  const auto web = open_web(arguments);
  const TemporaryFolder scratch;
  const bool has_store = plan.max_queries > 0 || std::filesystem::exists(arguments.text("db"));
  const auto store = has_store ? open_store(arguments, true) : std::make_unique<Store>(scratch.path() / "plan.db");
  const DiscoveryObserver observer{[](const SourceRow&) {}, warn, [](const DiscoveryReport&) {},
                                   [&](const Engine& engine, const std::vector<WordScore>& scores) {
                                     print_words(engine, scores, arguments.flag("json"));
                                   }};
  loop.cancel_on_interrupt();
  const auto report = loop.run(discover(*web, *store, pack, plan, observer));
  if (report.queries + report.fresh_queries == 0) {
    tell("None is measured yet. --probe N spends N queries on that, and reads no page.");
  }
  return report.interrupted ? Exit::interrupted
                            : exit_for(std::ssize(plan.engines) - report.failed_engines, report.failed_engines);
}

std::string effort(const DiscoveryReport& report) {
  std::vector<std::string> parts;
  if (report.saved_pages > 0) parts.push_back(counted(report.saved_pages, "saved page"));
  if (report.sites > 0 || parts.empty()) {
    parts.push_back(counted(report.pages, "page") + " on " + counted(report.sites, "site"));
  }
  if (report.queries > 0) parts.push_back(counted(report.queries, "engine query", "engine queries"));
  return join(parts, ", ");
}

Exit conclude(const Arguments& arguments, const Pack& pack, const DiscoveryReport& report, const Coverage& coverage) {
  if (report.interrupted) {
    tell(fmt::format("Interrupted with {} kept ({}). The same command goes on from here.",
                     counted(report.interfaces, "interface"), effort(report)));
    return Exit::interrupted;
  }
  const long failures = report.failed_engines + report.failed_seeds + report.failed_inputs;
  if (report.pages + report.fresh_pages + report.saved_pages == 0 && failures + report.unread_sites > 0) {
    if (failures == report.failed_inputs && report.sites == 0) {
      tell_error("no input could be read");
      return Exit::failed;
    }
    tell_error(report.sites > report.failed_seeds ? "none of the sites could be read" : "no engine or seed answered");
    tell("The warnings above say why. Name another engine with --engine searxng=URL, or a site that you know with");
    tell(fmt::format("--seed URL. `{} demo` works with no network at all.", arguments.program));
    return Exit::failed;
  }
  tell(fmt::format("Found {} ({}){}.", counted(report.interfaces, pack.name + " interface"), effort(report),
                   report.resumed ? ", with what the interrupted run had done" : ""));
  if (report.fresh_pages + report.fresh_queries > 0 && !report.resumed) {
    tell(fmt::format("Skipped {} and {} that are still fresh; --fresh 0 repeats them.",
                     counted(report.fresh_pages, "page"), counted(report.fresh_queries, "query", "queries")));
  }
  if (coverage.all_sites) tell(describe(coverage));
  if (report.candidates > 0) {
    tell(fmt::format("Kept {} as well; `sources --status candidate` lists them.",
                     counted(report.candidates, "one-box candidate")));
  }
  if (report.out_of_words && !report.out_of_queries) {
    tell("More queries had stopped bringing anything new; another --engine may know other sites.");
  }
  if (report.out_of_pages) {
    tell("The budget of pages ran out; --max-pages raises it, and another run goes on from here.");
  }
  if (report.out_of_queries) {
    tell("The budget of queries ran out; --max-queries raises it, and another run goes on from here.");
  }
  if (coverage.sites > 0 && report.interfaces > 0) {
    tell(fmt::format("Next: {} query{} {}", arguments.program, carried_options(arguments), example_query(pack)));
  } else {
    tell(fmt::format("Next: try another --engine or --seed, or see how a page is read with: {} classify --all{} URL",
                     arguments.program, arguments.repeat({"domain", "allow-private"})));
  }
  return failures > 0 ? Exit::in_part : Exit::done;
}

Exit run(const Arguments& arguments) {
  const bool json = arguments.flag("json");
  auto pack = required_pack(arguments);
  if (const auto language = arguments.text("lang"); !language.empty()) keep_language(pack, language);
  if (!arguments.flag("plan") && arguments.integer("probe", 0, most) > 0) throw UsageError("--probe goes with --plan");
  const auto plan = read_plan(arguments, pack);
  if (arguments.flag("plan")) return show_plan(arguments, pack, plan);
  Loop loop;
  const auto web = open_web(arguments);
  const auto store = open_store(arguments, true);
  bool has_heading = false;
  const DiscoveryObserver observer{
      .on_interface =
          [&](const SourceRow& source) {
            if (!json && !std::exchange(has_heading, true)) print("score  interface\n");
            const auto* mark = source.status == SourceStatus::disabled  ? "  (disabled)"
                               : source.robots == Permission::forbidden ? "  (robots.txt forbids querying it)"
                                                                        : "";
            print(json ? interface_line(source)
                       : fmt::format("{:5.2f}  {}{}\n", source.score, printable(source.url), mark));
          },
      .on_problem = warn,
      .on_progress =
          [](const DiscoveryReport& report) {
            show_progress(fmt::format("{}; {}", counted(report.interfaces, "interface"), effort(report)));
          }};
  loop.cancel_on_interrupt();
  const auto report = loop.run(discover(*web, *store, pack, plan, observer));
  const auto coverage =
      loop.run(store->transact([&](Database& database) { return estimate_coverage(database, pack.name); }));
  return conclude(arguments, pack, report, coverage);
}

}  // namespace

Command discover_command() {
  return {
      "discover",
      "Find a domain's search interfaces, and keep them as sources",
      "[INPUT...]",
      "An INPUT is a site, a file that lists sites, an HTML or WARC file, a folder of those, or - for standard input.\n"
      "Naming an engine, a seed or an input replaces the default engine and the pack's seeds.\n"
      "After Ctrl-C or a crash, the same command goes on where it stopped.",
      with_web_options({domain_option(),
                        db_option(),
                        {"engine", "KIND[=URL]", join(shipped_engines(), ", ") + ", or a YAML file", "", true},
                        {"lang", "CODE", "take query words and seeds of this language alone: en, zh"},
                        {"seed", "URL", "a site to look at", "", true},
                        {"max-queries", "N", "most requests to engines", "100"},
                        {"max-pages", "N", "most pages to request", "20000"},
                        {"fresh", "DAYS", "skip the pages and queries of this many days", "7"},
                        {"plan", "", "show the query words and their scores, and read no page"},
                        {"probe", "N", "with --plan, first spend N queries on measuring words", "0"},
                        workers_option(),
                        judge_option(),
                        classifier_option()}),
      {"--domain airfares --engine searxng=http://127.0.0.1:8888",
       "--domain airfares --engine 'opensearch=http://127.0.0.1:8080/rss?q={searchTerms}&start={startIndex}'",
       "--domain airfares --plan --lang zh", "--domain airfares https://example.com/ sites.csv crawl.warc.gz"},
      run};
}

}  // namespace trawl
