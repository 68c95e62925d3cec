#include <algorithm>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/coverage_text.h"
#include "app/cli/table.h"
#include "app/lines/json_lines.h"
#include "core/store/store.h"
#include "discover/coverage/known_sites.h"

namespace trawl {
namespace {

void print_known(const std::vector<KnownSite>& known) {
  std::vector<Row> missed;
  for (const auto& [site, why_missed] : known) {
    if (!why_missed.empty()) missed.push_back({site, why_missed});
  }
  const auto found = known.size() - missed.size();
  print(fmt::format("Known sites: {} of {}, so {}%.\n{}", found, known.size(), 100 * found / known.size(),
                    missed.empty() ? "" : "\n"));
  print_table({"missed", "why"}, std::move(missed));
}

Exit run(const Arguments& arguments) {
  const auto pack = required_pack(arguments);
  Loop loop;
  const auto web = open_web(arguments);
  const auto store = open_store(arguments, false);
  loop.cancel_on_interrupt();
  bool is_partial = false;
  const std::function warn = [&](const std::string& problem) {
    is_partial = true;
    tell("warning: " + problem);
  };
  const auto urls = arguments.operands.empty() ? std::vector<Url>()
                                               : loop.run(read_known_sites(*web, pack, arguments.operands, warn));
  const auto [coverage, known] = loop.run(store->transact([&](Database& database) {
    return std::pair(estimate_coverage(database, pack.name), check_known_sites(database, pack.name, urls));
  }));
  if (arguments.flag("json")) {
    print(coverage_line(pack.name, coverage, known));
  } else {
    print(describe(coverage) + '\n');
    if (!known.empty()) print_known(known);
  }
  return is_partial ? Exit::in_part : Exit::done;
}

}  // namespace

Command coverage_command() {
  return {"coverage",
          "Say how much of a domain the store's sources are",
          "[KNOWN...]",
          "KNOWN is a file that lists sites, or an aggregator's page of links, by URL or saved. Those that were missed "
          "are named.",
          with_web_options({domain_option(), db_option()}),
          {"--domain airfares", "--domain airfares known-sites.csv https://example.com/our-airlines"},
          run};
}

}  // namespace trawl
