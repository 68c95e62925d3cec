#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/record_output.h"
#include "app/lines/page_lines.h"
#include "app/lines/record_lines.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

Exit export_pages(const Arguments& arguments, const Outlet& outlet) {
  constexpr int batch = 500;
  Loop loop;
  const auto store = open_store(arguments, false);
  Output output(outlet, {"url", "title", "description", "keywords", "language", "date", "crawled_at", "topic",
                         "in_links", "out_links", "text"});
  long count = 0;
  for (RowId last = 0;;) {
    std::vector<PageRow> pages;
    loop.run(store->transact([&](Database& database) {
      for (const RowId id : pages_after(database, last, batch)) pages.push_back(*find_page(database, last = id));
    }));
    if (pages.empty()) break;
    count += std::ssize(pages);
    for (const auto& page : pages) {
      outlet.format == Format::jsonl
          ? output.add_line(stored_page_line(page))
          : output.add_row({text_value(page.url), text_value(page.title), text_value(page.description),
                            text_value(replace_all(page.keywords, "\n", ", ")), text_value(page.language),
                            text_value(page.date), text_value(iso_time(page.crawled_at)), text_value(page.topic),
                            number_value(static_cast<double>(page.in_links)),
                            text_value(join(split(page.out_links, "\n"), " ")), text_value(page.text)});
    }
  }
  output.finish();
  tell(counted(count, "page") + '.');
  return Exit::done;
}

Exit run(const Arguments& arguments) {
  const auto outlet = outlet_of(arguments, Format::jsonl);
  if (arguments.flag("pages")) return export_pages(arguments, outlet);
  Loop loop;
  Target target(arguments, loop, nullptr);
  if (!target.conditions().empty()) {
    throw UsageError("export takes all the records; `trawl query --offline --out FILE` takes conditions");
  }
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
          joined({{domain_option(), db_option()},
                  record_options(),
                  pricing_options(),
                  {{"pages", "", "the crawled pages instead"}, json_option()}}),
          {"--domain books --format csv > books.csv", "--domain books --offers --out offers.xlsx"},
          run};
}

}  // namespace trawl
