#include <algorithm>

#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/schema_tree.h"
#include "app/lines/json_lines.h"
#include "core/base/files.h"
#include "core/text/terminal.h"
#include "discover/run/refresh.h"

namespace trawl {
namespace {

Exit refresh_store(const Arguments& arguments) {
  if (arguments.text("domain").empty()) {
    throw UsageError("give at least one input, or --domain to refresh the store's sources");
  }
  const auto pack = required_pack(arguments);
  Loop loop;
  const auto web = open_web(arguments);
  const auto store = open_store(arguments, false);
  const InterfaceFinder finder(*web, open_judge(arguments), open_classifier(arguments), pack);
  std::vector<Row> rows;
  std::map<Change, long> counts;
  const auto note = [&](const RefreshedSource& refreshed) {
    ++counts[refreshed.change];
    if (arguments.flag("json")) print(refreshed_line(refreshed));
    if (!arguments.flag("json")) {
      rows.push_back(
          {refreshed.source.url, std::string(change_names[refreshed.change]), join(refreshed.details, "; ")});
    }
    show_progress(counted(std::ssize(rows), "source"));
  };
  loop.cancel_on_interrupt();
  const bool is_whole = loop.run(refresh_sources(*web, *store, finder, note));
  std::sort(rows.begin(), rows.end());
  print_table({"source", "form", "how"}, std::move(rows));
  if (!is_whole) return Exit::interrupted;
  if (counts.empty()) {
    throw Error("the store {} has no {} sources; `trawl discover` finds some", arguments.text("db"), pack.name);
  }
  tell(fmt::format("{} the same, {} changed, {} gone, {} failed.", counts[Change::same], counts[Change::changed],
                   counts[Change::gone], counts[Change::failed]));
  return exit_for(counts[Change::same] + counts[Change::changed], counts[Change::gone] + counts[Change::failed]);
}

Exit run(const Arguments& arguments) {
  if (arguments.operands.empty()) return refresh_store(arguments);
  const std::filesystem::path picture = arguments.text("picture");
  if (!picture.empty() && to_lower(picture.extension().string()) != ".png") {
    throw arguments.wrong("picture", "the name of a .png file");
  }
  if (!picture.empty() && arguments.one_of("render", render_mode_names) == RenderMode::never) {
    throw UsageError("--picture needs the browser, which --render never rules out");
  }
  const auto format = arguments.flag("json-schema") ? json_schema_line
                      : writes_json(arguments)      ? schema_line
                                                    : schema_tree;
  long pictures = 0;
  long interfaces = 0;
  const auto write = [&](const std::string& input, const InterfacePage& read, PageOutput& output) {
    for (const auto& interface : read.interfaces) output.lines += format(input, interface);
    output.in_order = [&, own = read.pictures, count = std::ssize(read.interfaces)] {
      interfaces += count;
      for (const auto& png : own) write_picture(picture, ++pictures, png);
    };
  };
  const Reader reader{
      .judge = open_judge(arguments), .takes_all_forms = arguments.flag("all"), .takes_pictures = !picture.empty()};
  const Exit exit = run_interface_batch(arguments, reader, {}, write);
  if (exit == Exit::done && interfaces == 0 && format == schema_tree) {
    tell(reader.takes_all_forms ? "No form was found." : "No search form was found; --all takes the others too.");
  }
  if (exit != Exit::done || picture.empty() || pictures > 0) return exit;
  throw Error("there is no picture, as no form was drawn");
}

}  // namespace

Command extract_command() {
  return {"extract",
          "Read the schema of each search form on a page",
          "[INPUT...]",
          inputs_help + "\nWith no INPUT it reads a domain's sources afresh, and says which have changed.",
          with_batch_options({all_forms_option(),
                              {"json-schema", "", "write a JSON Schema for each interface, one to a line"},
                              {"picture", "FILE.png", "draw the page with each attribute boxed and labelled"},
                              domain_option(),
                              db_option(),
                              judge_option(),
                              classifier_option()}),
          {"https://example.com/flights --picture flights.png", "--all --out schemas.jsonl crawl.warc.gz",
           "--domain airfares"},
          run};
}

}  // namespace trawl
