#include "app/cli/catalog_match.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/output.h"
#include "app/cli/topics.h"
#include "app/lines/page_lines.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

namespace trawl {
namespace {

void write_rules(const Arguments& arguments, const Outlet& outlet, const std::vector<CatalogRule>& rules) {
  const long deepest = arguments.text("levels").empty() ? LONG_MAX : arguments.integer("levels", 0, 100);
  const bool is_table = outlet.format == Format::table;
  Output output(outlet, is_table ? Row{"directory", "pages", "topics", "category"}
                                 : Row{"prefix", "level", "pages", "topic", "percent", "category"});
  for (const auto& rule : rules) {
    if (rule.level() > deepest) continue;
    const auto pages = number_value(static_cast<double>(rule.pages));
    std::vector<std::string> shares;
    for (const auto& share : rule.shares) {
      shares.push_back(fmt::format("{} {}%", share.topic, share.percent));
      if (outlet.format == Format::jsonl) output.add_line(rule_line(rule, share));
      if (is_table || outlet.format == Format::jsonl) continue;
      output.add_row({text_value(rule.prefix), number_value(static_cast<double>(rule.level())), pages,
                      text_value(share.topic), number_value(share.percent), text_value(rule.category)});
    }
    if (is_table) {
      output.add_row({text_value(rule.prefix), pages, text_value(join(shares, ", ")), text_value(rule.category)});
    }
  }
  output.finish();
}

Exit build(const Arguments& arguments) {
  const auto outlet = outlet_of(arguments, Format::table);
  Loop loop;
  const auto store = open_store(arguments, false);
  const auto model = open_topic_model(arguments);
  Workers workers(static_cast<unsigned>(arguments.integer("jobs", 1, 256)));
  const long pages = loop.run(build_catalog(*store, workers, model));
  if (pages == 0) {
    throw Error("the store {} has no page with a word that the model knows; `trawl crawl` gets pages",
                arguments.text("db"));
  }
  const auto rules = loop.run(store->transact(stored_rules));
  write_rules(arguments, outlet, rules);
  tell(fmt::format("{} in {}.", counted(pages, "page"), counted(std::ssize(rules), "directory", "directories")));
  return Exit::done;
}

Exit run(const Arguments& arguments) {
  const std::vector<std::string> actions{"build", "export", "match", "titles"};
  const auto action = arguments.operands.empty() ? "build" : arguments.operands.front();
  if (std::ranges::count(actions, action) == 0) {
    throw UsageError("catalog takes one of {}{}", join(actions, ", "), suggestion(action, actions));
  }
  const bool takes_lists = action == "match" || action == "titles";
  if (takes_lists != (arguments.operands.size() > 1)) {
    throw UsageError("catalog {} {}", action,
                     takes_lists ? "needs a list of URLs or an access log, or - for standard input"
                                 : "takes no file; --out names one to write");
  }
  if (action == "match") return match_lists(arguments);
  if (action == "titles") return fetch_titles(arguments);
  if (action == "build") return build(arguments);
  write_rules(arguments, outlet_of(arguments, Format::csv), open_rules(arguments));
  return Exit::done;
}

}  // namespace

Command catalog_command() {
  return {"catalog",
          "Give each directory of the crawled sites its topics, and tag URLs by them",
          "[build | export | match LIST... | titles LIST...]",
          "`build` classifies the stored pages. A LIST is a file of URLs or an access log, perhaps gzipped, or -.\n"
          "`match` tags each URL by its longest rule, and `titles` fetches the title of each subdomain among them.",
          with_web_options(
              {db_option(),
               topic_model_option(),
               {"levels", "N", "build, export: write directories only this deep"},
               {"rules", "FILE", "match: an exported rule base, instead of the store's"},
               {"site", "HOST", "match, titles: the site of a log that names only paths"},
               {"totals", "", "match: write only the totals by topic"},
               {"hosts", "GLOB", "titles: the hosts to pick, such as *.example.com [all subdomains]", "", true},
               {"out", "FILE", "write to a .csv or .jsonl file"},
               format_option()}),
          {"build --model news.topics", "export --out rules.csv", "match access.log.gz --site example.com > tagged.csv",
           "titles visited.txt --hosts '*.example.com'"},
          run};
}

}  // namespace trawl
