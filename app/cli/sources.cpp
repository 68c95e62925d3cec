#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "app/cli/table.h"
#include "core/async/loop.h"
#include "core/store/store.h"

namespace trawl {
namespace {

Exit run(const Arguments& arguments) {
  const auto pack = optional_pack(arguments);
  const auto store = open_store(arguments, false);
  const auto sources =
      Loop().run(store->transact([&](Database& database) { return sources_of(database, pack ? pack->name : ""); }));
  std::vector<Row> rows;
  for (const auto& source : sources) {
    if (arguments.flag("json")) {
      print(interface_line(source));
    } else {
      rows.push_back({source.domain, source.url, fmt::format("{:.2f}", source.score), source.last_outcome});
    }
  }
  print_table({"domain", "interface", "score", "last outcome"}, std::move(rows));
  if (sources.empty()) tell("The store has no sources; `trawl discover` finds some.");
  return Exit::done;
}

}  // namespace

Command sources_command() {
  return {"sources",
          "List the sources in the store",
          "",
          "",
          {domain_option(), db_option(), json_option()},
          {"--domain airfares"},
          run};
}

}  // namespace trawl
