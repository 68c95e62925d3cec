#include <csignal>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/demo/practice_web.h"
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

/// Holds SIGINT and SIGTERM back in all threads started from now on, so that we can clean up after one.
sigset_t hold_interrupts() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

Exit serve(const PracticeWeb& web, const TemporaryFolder& folder, const sigset_t& interrupts) {
  const auto program = shell_quote(own_program().string());
  tell(fmt::format("The practice web is up; its sites are listed at {}/. In another terminal, try:", web.engine_url()));
  std::string commands = "\n";
  for (auto step : steps(web)) {
    step.insert(step.end(), {"--db", (folder.path() / "trawl.db").string()});
    commands += as_typed(program, step) + '\n';
  }
  print(commands + as_typed(program, {"extract", "--allow-private", web.sites().front().url("/")}) + "\n\n");
  tell("Ctrl-C stops it, and removes that store.");
  int signal = 0;
  sigwait(&interrupts, &signal);
  return Exit::done;
}

Exit run(const Arguments& arguments) {
  const auto interrupts = hold_interrupts();
  const PracticeWeb web(static_cast<int>(arguments.integer("port", 0, 65535)));
  const TemporaryFolder folder;
  if (arguments.flag("serve")) return serve(web, folder, interrupts);

  tell(fmt::format("Serving {} simulated sites and a search engine on loopback. What they offer is made up.",
                   web.sites().size()));
  for (auto step : steps(web)) {
    print(fmt::format("\n$ {}\n", as_typed("trawl", step)));
    step.insert(step.begin(), "trawl");
    const int status = Process({own_program(), step, plain_environment(), folder.path()}).wait();
    const timespec at_once{};
    if (sigtimedwait(&interrupts, nullptr, &at_once) > 0) return Exit::interrupted;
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
          {{"serve", "", "leave the sites up, and print commands to try on them"},
           {"port", "N", "their port; 0 takes a free one", "0"}},
          {"", "--serve"},
          run};
}

}  // namespace trawl
