#include <re2/re2.h>

#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/lines/page_lines.h"
#include "core/input/site_list.h"
#include "core/text/terminal.h"
#include "core/topic/topic_file.h"
#include "discover/pages/crawl_job.h"
#include "discover/pages/seed_file.h"

namespace trawl {
namespace {

constexpr long most = 1'000'000'000;

std::vector<std::shared_ptr<const RE2>> patterns_of(const Arguments& arguments, const std::string& name) {
  std::vector<std::shared_ptr<const RE2>> patterns;
  for (const auto& text : arguments.texts(name)) {
    patterns.push_back(std::make_shared<const RE2>(text, RE2::Quiet));
    if (!patterns.back()->ok()) {
      throw UsageError("--{}: \"{}\" is no regular expression: {}", name, text, patterns.back()->error());
    }
  }
  return patterns;
}

void read_types(const Arguments& arguments, CrawlPlan& plan) {
  const auto list = to_lower(arguments.text("types"));
  const auto types = split(list, ", ");
  plan.takes_html = std::ranges::count(types, "html") > 0;
  plan.takes_wap = std::ranges::count(types, "wap") > 0;
  plan.takes_text = std::ranges::count(types, "text") > 0;
  if (types.empty() || plan.takes_html + plan.takes_wap + plan.takes_text != std::ssize(types)) {
    throw arguments.wrong("types", "some of html,wap,text");
  }
}

void read_starts(const Arguments& arguments, CrawlPlan& plan) {
  auto named = arguments.texts("seed");
  named.insert(named.end(), arguments.operands.begin(), arguments.operands.end());
  for (const auto& name : named) {
    if (const auto url = std::filesystem::is_regular_file(name) ? std::nullopt : parse_site(name)) {
      plan.seeds.push_back({*url});
    } else {
      std::ranges::move(read_seed_file(name == "-" ? "/dev/stdin" : name), std::back_inserter(plan.seeds));
    }
  }
  // An engine in trawl.yaml is for `discover` and for topics.
  if (!plan.topic && !arguments.repeat({"engine"}).empty()) {
    throw UsageError("--engine needs a topic to ask for: give --domain or --keywords");
  }
  for (const auto& engine : plan.topic ? arguments.texts("engine") : std::vector<std::string>()) {
    plan.engines.push_back(load_engine(engine));
  }
  if (!plan.seeds.empty() || !plan.engines.empty()) return;
  if (!plan.topic) throw UsageError("give the sites to crawl, or a topic with --domain or --keywords");
  plan.engines.push_back(load_engine(default_engine));
  for (const auto& url : plan.topic->seeds) plan.seeds.push_back({url});
  tell(fmt::format("Asking {}, whose index is small; another --engine or a --seed would find more.", default_engine));
}

CrawlPlan read_plan(const Arguments& arguments) {
  const std::chrono::duration<double, std::chrono::days::period> fresh_for(arguments.number("fresh", 0, 3650));
  CrawlPlan plan{.max_queries = arguments.integer("max-queries", 0, most),
                 .max_pages = arguments.integer("max-pages", 1, most),
                 .max_images = arguments.integer("max-images", 0, most),
                 .max_depth = arguments.text("max-depth").empty()
                                  ? INT32_MAX
                                  : static_cast<int>(arguments.integer("max-depth", 0, most)),
                 .tunnel = static_cast<int>(arguments.integer("tunnel", 0, most)),
                 .threshold = arguments.number("threshold", 0, 1),
                 .include = patterns_of(arguments, "include"),
                 .exclude = patterns_of(arguments, "exclude"),
                 .fresh_for = std::chrono::floor<Duration>(fresh_for),
                 .warc = arguments.text("warc")};
  if (!arguments.text("keywords").empty()) {
    if (!arguments.repeat({"domain"}).empty()) throw UsageError("give --domain or --keywords, not both");
    plan.topic = topic_of_keywords(arguments.text("keywords"));
  } else if (!arguments.text("domain").empty()) {
    plan.topic = load_topic(arguments.text("domain"));
  }
  if (!plan.topic && !arguments.texts("concept").empty()) throw UsageError("--concept goes with --domain");
  if (plan.topic) centre_on(*plan.topic, arguments.texts("concept"));
  read_types(arguments, plan);
  read_starts(arguments, plan);
  return plan;
}

std::string summary_of(const CrawlReport& report) {
  std::vector<std::string> parts;
  for (const auto& [count, what] : {std::pair(report.added, "new"),
                                    {report.changed, "changed"},
                                    {report.off_topic, "off the topic"},
                                    {report.duplicates, "near-duplicates"},
                                    {report.removed, "gone"},
                                    {report.failed, "not read"},
                                    {report.thumbnails, "thumbnails"}}) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, what));
  }
  return fmt::format("{} kept of {} fetched{}", counted(report.kept, "page"), report.fetched,
                     parts.empty() ? "" : " (" + join(parts, ", ") + ')');
}

Exit conclude(const Arguments& arguments, const CrawlPlan& plan, const CrawlReport& report) {
  if (report.interrupted) {
    tell(fmt::format("Stopped, with {}. The same command goes on from here.", summary_of(report)));
    return Exit::interrupted;
  }
  const long failures = report.failed_engines + report.failed_seeds;
  if (report.kept + report.off_topic == 0 && failures + report.failed > 0 && !report.resumed) {
    tell_error(failures > 0 ? "no page could be read; the warnings above say why"
                            : "no page could be read; `trawl status` counts the reasons");
    return Exit::failed;
  }
  tell(summary_of(report) + (report.resumed ? ", since the unfinished run." : "."));
  if (report.queued > 0) {
    tell(
        fmt::format("{} were left. With a higher --max-pages and --fresh 1, the next crawl goes further and asks for "
                    "none of these again.",
                    counted(report.queued, "link")));
  }
  if (report.kept > 0) tell(fmt::format("Next: {} search{} WORDS", arguments.program, arguments.repeat({"db"})));
  if (report.kept == 0 && plan.topic && report.off_topic > 0) {
    tell("None was on the topic. Try other seeds, a longer --tunnel or a lower --threshold.");
  }
  return failures > 0 ? Exit::in_part : Exit::done;
}

Exit run(const Arguments& arguments) {
  const bool json = arguments.flag("json");
  const auto plan = read_plan(arguments);
  Loop loop;
  const auto web = open_web(arguments);
  const auto store = open_store(arguments, true);
  const PageObserver observer{
      [&](const CrawledPage& page) {
        const auto score = plan.topic ? fmt::format("{:.2f}  ", page.score) : "";
        print(json ? crawled_line(page)
                   : fmt::format("{}{}  {}\n", score, printable(page.url), printable(shorten(page.title, 60))));
      },
      [](const std::string& problem) { tell("warning: " + problem); },
      [](const CrawlReport& report) {
        show_progress(fmt::format("{}; {} waiting", summary_of(report), report.queued));
      }};
  loop.cancel_on_interrupt();
  return conclude(arguments, plan, loop.run(crawl(*web, *store, plan, observer)));
}

}  // namespace

Command crawl_command() {
  return {"crawl",
          "Crawl for a topic, or crawl sites whole, and keep the pages for search",
          "[SEED...]",
          "A SEED is a URL, or a file of them, which may give each a category. With no topic, the seeds' sites are\n"
          "crawled whole. After Ctrl-C or a crash, the same command goes on where it stopped.",
          with_web_options({{"domain", "NAME|PATH", "a topic (aircraft), a domain's pack, or an OWL file"},
                            {"concept", "NAME", "the concept of it to be after", "", true},
                            {"keywords", "WORDS", "or else words, or phrases between commas"},
                            db_option(),
                            {"seed", "URL", "a page to start from", "", true},
                            {"engine", "KIND[=URL]", "a search engine to start from, as for discover", "", true},
                            {"max-queries", "N", "most requests to engines", "10"},
                            {"max-pages", "N", "most pages to request", "10000"},
                            {"max-images", "N", "most images to request for thumbnails", "500"},
                            {"max-depth", "N", "most links from a seed"},
                            {"threshold", "SCORE", "the least relevance of a page that is kept", "0.5"},
                            {"tunnel", "N", "off-topic pages in a row to go on through", "2"},
                            {"include", "REGEX", "follow only links that have this", "", true},
                            {"exclude", "REGEX", "follow none that has this", "", true},
                            {"types", "A,B", "the kinds of page to read: html, wap, text", "html,wap"},
                            {"fresh", "DAYS", "do not ask again for pages of this many days", "0"},
                            {"warc", "FILE", "also add the pages to a .warc or .warc.gz file"},
                            workers_option()}),
          {"--domain aircraft --engine searxng=http://127.0.0.1:8888 --max-pages 2000",
           "--keywords 'heat pump, district heating' seeds.csv",
           "https://example.com/docs/ --include /docs/ --warc docs.warc.gz"},
          run};
}

}  // namespace trawl
