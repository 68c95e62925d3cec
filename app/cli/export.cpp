#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/record_output.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

Exit run(const Arguments& arguments) {
  const auto outlet = outlet_of(arguments, Format::jsonl);
  Loop loop;
  Target target(arguments, loop, nullptr);
  if (!target.conditions().empty())
    throw UsageError("export takes all the records; `trawl query --offline --out FILE` takes conditions");
  const long records = write_stored_records(arguments, outlet, loop, target);
  tell(counted(records, "record") + (records == 0 ? "; `trawl query` and `trawl harvest` get some." : "."));
  return Exit::done;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write the stored records of a domain or a site as JSON Lines, CSV or xlsx",
          "[URL]",
          "",
          joined({{domain_option(), db_option()}, record_options(), pricing_options(), {json_option()}}),
          {"--domain books --format csv > books.csv", "--domain books --offers --out offers.xlsx"},
          run};
}

}  // namespace trawl
