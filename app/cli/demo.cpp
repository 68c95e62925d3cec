#include <csignal>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/interrupts.h"
#include "app/demo/practice_web.h"
#include "app/server/http_server.h"
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/domain/dates.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

using Words = std::vector<std::string>;

std::vector<Words> steps(const PracticeWeb& web) {
  return {{"discover", "--domain", "airfares", "--engine", "searxng=" + web.engine_url(), "--max-queries", "12",
           "--allow-private"},
          {"integrate", "--domain", "airfares"},
          {"query", "--domain", "airfares", "--allow-private", "origin=Boston", "destination=SFO",
           "depart_date=" + format_date(days_after(today(), 30))}};
}

std::string as_typed(const std::string& program, const Words& words) {
  auto line = program;
  for (const auto& word : words) line += ' ' + shell_quote(word);
  return line;
}

/// The user's own settings, such as TRAWL_DB, are not for the demo.
Words plain_environment() {
  Words variables;
  for (char** variable = environ; *variable; ++variable) {
    if (!std::string_view(*variable).starts_with("TRAWL_")) variables.emplace_back(*variable);
  }
  return variables;
}

/// Gives it sources, records and pages to show.
void fill_store(const PracticeWeb& web, Service& service) {
  const auto engine = "searxng=" + web.engine_url();
  Words crawl{"--max-depth", "1", "--domain", ""};
  for (const auto& site : web.sites()) crawl.push_back(site.url("/"));
  for (const auto* domain : {"airfares", "books"}) {
    service.start("discover", {"--domain", domain, "--engine", engine, "--max-queries", "12"})->finish();
  }
  service.start("query", {"--domain", "books", "author=Austen"})->finish();
  service.start("crawl", crawl)->finish();
}

Exit serve(const PracticeWeb& web, const TemporaryFolder& folder, const Interrupts& interrupts, int port) {
  const auto store = (folder.path() / "trawl.db").string();
  Service service({store,
                   {},
                   {"searxng=" + web.engine_url()},
                   {"--allow-private", "--only-hosts", "*.localhost", "--delay", "0.1"},
                   "",
                   folder.path()});
  const HttpServer server(service, {.port = port});
  tell(fmt::format("Finding the simulated sites of the practice web, which are listed at {}/.", web.engine_url()));
  fill_store(web, service);
  tell(fmt::format("Open {}/ in a browser. Or in another terminal, try:", server.origin()));
  const auto program = shell_quote(own_program().string());
  std::string commands = "\n";
  for (auto step : steps(web)) {
    step.insert(step.end(), {"--db", store});
    commands += as_typed(program, step) + '\n';
  }
  print(commands + as_typed(program, {"extract", "--allow-private", web.sites().front().url("/")}) + "\n\n");
  tell("Ctrl-C stops it, and removes that store.");
  interrupts.wait();
  return Exit::done;
}

Exit run(const Arguments& arguments) {
  const Interrupts interrupts;
  const PracticeWeb web;
  const TemporaryFolder folder;
  if (arguments.flag("serve")) {
    return serve(web, folder, interrupts, static_cast<int>(arguments.integer("port", 0, 65535)));
  }
  tell(fmt::format("Serving {} simulated sites and a search engine on loopback. What they offer is made up.",
                   web.sites().size()));
  for (auto step : steps(web)) {
    print(fmt::format("\n$ {}\n", as_typed("trawl", step)));
    step.insert(step.begin(), "trawl");
    const int status = Process({own_program(), step, plain_environment(), folder.path()}).wait();
    if (interrupts.have_come()) return Exit::interrupted;
    // One of the sites forbids queries on purpose, which leaves the query done in part.
    if (status != static_cast<int>(Exit::done) && status != static_cast<int>(Exit::in_part)) return Exit::failed;
  }
  return Exit::done;
}

}  // namespace

Command demo_command() {
  return {"demo",
          "Run the main job on simulated sites, with no network",
          "",
          "",
          {{"serve", "", "leave the sites up, and open the web interface on them"},
           {"port", "N", "the interface's port; 0 takes a free one", "0"}},
          {"", "--serve"},
          run};
}

}  // namespace trawl
