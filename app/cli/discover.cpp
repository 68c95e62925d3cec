#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "core/text/terminal.h"
#include "discover/run/discovery.h"
#include "integrate/query/condition.h"

namespace trawl {
namespace {

Url parse_seed(const std::string& seed) {
  // A bare host is a site; anything else without a scheme is more likely a file.
  static const RE2 bare_host(R"(([\w-]+\.)+([a-zA-Z]{2,}|xn--[\w-]+)(/.*)?)");
  const bool is_bare = RE2::FullMatch(seed, bare_host) && access(seed.c_str(), F_OK) != 0;
  const auto url = parse_url(is_bare ? "https://" + seed : seed);
  if (!url) throw UsageError("the seed \"{}\" is no http or https URL", seed);
  return *url;
}

DiscoveryPlan read_plan(const Arguments& arguments, const Pack& pack) {
  constexpr long most = 100'000'000;
  DiscoveryPlan plan{.max_queries = arguments.integer("max-queries", 0, most),
                     .max_pages = arguments.integer("max-pages", 1, most)};
  for (const auto& engine : arguments.texts("engine")) plan.engines.push_back(load_engine(engine));
  for (const auto& seeds : {arguments.texts("seed"), arguments.operands}) {
    for (const auto& seed : seeds) plan.seeds.push_back(parse_seed(seed));
  }
  if (plan.engines.empty() && plan.seeds.empty()) {
    plan.engines.push_back(load_engine(default_engine));
    for (const auto& [language, seeds] : pack.seeds) plan.seeds.insert(plan.seeds.end(), seeds.begin(), seeds.end());
    tell(fmt::format("Asking {}, and reading the pack's {}. Its index is small; another --engine would find more.",
                     default_engine, counted(std::ssize(plan.seeds), "seed site")));
  }
  return plan;
}

std::string effort(const DiscoveryReport& report) {
  return fmt::format("{} on {}, {}", counted(report.pages, "page"), counted(report.sites, "site"),
                     counted(report.queries, "engine query", "engine queries"));
}

Exit conclude(const Arguments& arguments, const Pack& pack, const DiscoveryReport& report) {
  if (report.interrupted) {
    tell(fmt::format("Interrupted with {} kept ({}). The same command goes on from here.",
                     counted(report.interfaces, "interface"), effort(report)));
    return Exit::interrupted;
  }
  const long failures = report.failed_engines + report.failed_seeds;
  if (report.pages == 0 && failures + report.unread_sites > 0) {
    tell_error(report.sites > report.failed_seeds ? "none of the sites could be read" : "no engine or seed answered");
    tell("Check those addresses, and your network or proxy. Name another engine with --engine searxng=URL, or a site");
    tell(fmt::format("that you know with --seed URL. `{} demo` works with no network at all.", arguments.program));
    return Exit::failed;
  }
  tell(fmt::format("Found {} ({}){}.", counted(report.interfaces, pack.name + " interface"), effort(report),
                   report.resumed ? ", with what the interrupted run had done" : ""));
  if (report.out_of_pages) tell("The budget of pages ran out; --max-pages raises it.");
  if (report.interfaces > 0) {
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
  const auto plan = read_plan(arguments, pack);
  Loop loop;
  const auto web = open_web(arguments);
  const auto store = open_store(arguments, true);
  bool has_heading = false;
  const DiscoveryObserver observer{
      .on_interface =
          [&](const SourceRow& source) {
            if (!json && !std::exchange(has_heading, true)) print("score  interface\n");
            print(json ? interface_line(source) : fmt::format("{:5.2f}  {}\n", source.score, source.url));
          },
      .on_problem = [](const std::string& problem) { tell("warning: " + problem); },
      .on_progress =
          [](const DiscoveryReport& report) {
            show_progress(fmt::format("{}; {}", counted(report.interfaces, "interface"), effort(report)));
          }};
  loop.cancel_on_interrupt();
  return conclude(arguments, pack, loop.run(discover(*web, *store, pack, plan, observer)));
}

}  // namespace

Command discover_command() {
  return {"discover",
          "Find a domain's search interfaces, and keep them as sources",
          "[URL...]",
          "A URL is a seed. Naming an engine or a seed replaces the default engine and the pack's seeds.\n"
          "After Ctrl-C or a crash, the same command goes on where it stopped.",
          with_web_options({domain_option(),
                            db_option(),
                            {"engine", "KIND[=URL]", join(shipped_engines(), ", ") + ", or a YAML file", "", true},
                            {"lang", "CODE", "take query words and seeds of this language alone: en, zh"},
                            {"seed", "URL", "a site to look at", "", true},
                            {"max-queries", "N", "most requests to engines", "30"},
                            {"max-pages", "N", "most pages to read", "1000"}}),
          {"--domain airfares --engine searxng=http://127.0.0.1:8888",
           "--domain airfares --engine 'opensearch=http://127.0.0.1:8080/rss?q={searchTerms}&start={startIndex}'",
           "--domain airfares --seed https://example.com/"},
          run};
}

}  // namespace trawl
