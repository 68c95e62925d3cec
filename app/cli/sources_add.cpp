#include "app/cli/sources_add.h"

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/target.h"
#include "app/lines/json_lines.h"
#include "core/async/task_group.h"
#include "core/input/input_stream.h"
#include "core/jobs/job.h"
#include "core/text/terminal.h"
#include "discover/run/add_source.h"
#include "integrate/query/terms.h"
#include "integrate/run/site_source.h"

namespace trawl {
namespace {

void announce(const SourceRow& source, bool json) {
  if (json) print(interface_line(source));
  tell(fmt::format("Source {} is added, and {}: {}", source.id, source_status_names[source.status], source.url));
  if (source.robots == Permission::forbidden) tell("warning: robots.txt forbids querying it");
  if (source.score < DomainModel::threshold) {
    tell(fmt::format("warning: its form does not look like one of {}", source.domain));
  }
}

}  // namespace

Exit add_sources(const Arguments& arguments, const std::vector<std::string>& operands) {
  const auto pack = required_pack(arguments);
  const auto form = arguments.text("form").empty()
                        ? std::nullopt
                        : std::optional(static_cast<int>(arguments.integer("form", 0, INT32_MAX)));
  Loop loop;
  const auto web = open_web(arguments);
  const auto store = open_store(arguments, true);
  const InterfaceFinder finder(*web, open_judge(arguments), open_classifier(arguments), pack);
  InputStream inputs(operands, Lists::of_sites, web->fetcher().settings().max_bytes);
  Semaphore at_once(32);
  const auto access = access_of(arguments);
  std::string first_origin;
  const auto inputs_differ = [&](const Url& url) {
    if (first_origin.empty()) first_origin = url.origin();
    return url.origin() != first_origin && !(access.headers.empty() && access.cookies.empty());
  };
  long added = 0;
  long failed = 0;
  const auto add = [&](RowId job, Input input, Semaphore::Permit /*place*/) -> Task<> {
    try {
      if (!input.problem.empty()) throw Error("{}", input.problem);
      if (!input.url) throw Error("{} is a saved page; `trawl discover` takes those", input.name);
      const auto [own_form, status] = read_exported(input.json);
      if (inputs_differ(*input.url)) throw Error("cannot add {}: --header and --cookie are for one site", input.name);
      grant_access(web->fetcher(), *input.url, access);
      if (!access.accept.empty()) co_await fetch_past_terms(*web, *input.url, access);
      const auto source = co_await add_source(*web, *store, finder, job, *input.url, form ? form : own_form, status);
      co_await store->transact([&](Database& database) { save_access(database, source.id, access); });
      announce(source, arguments.flag("json"));
      ++added;
    } catch (const Error& error) {
      tell_error(error.what());
      ++failed;
    }
  };
  const auto add_all = [&](RowId job) {
    return TaskGroup::run([&, job](TaskGroup& group) -> Task<> {
      while (auto input = inputs.next()) {
        auto place = co_await at_once.acquire();
        group.spawn(add(job, std::move(*input), std::move(place)));
      }
    });
  };
  loop.cancel_on_interrupt();
  const JobRow job{.kind = "add", .domain = pack.name, .subject = counted(std::ssize(operands), "input")};
  const auto end = loop.run(run_job(*store, web->fetcher(), job, Duration(-1), add_all));
  return end.interrupted ? Exit::interrupted : exit_for(added, failed);
}

}  // namespace trawl
