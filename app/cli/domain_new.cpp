#include "app/cli/domain_new.h"

#include <filesystem>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/sources_add.h"
#include "app/cli/table.h"
#include "core/async/task_group.h"
#include "core/base/files.h"
#include "core/domain/pack_file.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "integrate/draft/draft.h"
#include "integrate/query/condition.h"

namespace trawl {
namespace {

std::vector<Url> example_urls(const Arguments& arguments) {
  auto texts = arguments.texts("example");
  texts.insert(texts.end(), arguments.operands.begin() + 2, arguments.operands.end());
  if (texts.empty()) throw UsageError("name at least one site's search page with --example URL");
  std::vector<Url> urls;
  for (const auto& text : texts) {
    const auto url = parse_url(text);
    if (!url) throw UsageError("\"{}\" is no http or https URL", text);
    if (std::count(urls.begin(), urls.end(), *url) == 0) urls.push_back(*url);
  }
  return urls;
}

std::vector<ExampleSite> read_examples(const Arguments& arguments, const std::vector<Url>& urls,
                                       const std::string& name) {
  Loop loop;
  const auto web = open_web(arguments);
  const auto judge = open_judge(arguments);
  std::vector<std::optional<ExampleSite>> read(urls.size());
  const std::string word(split(name, "-_").back());
  const auto read_one = [&](std::size_t index) -> Task<> {
    try {
      read[index] = co_await read_example(*web, judge, urls[index], word);
    } catch (const Error& error) {
      tell_error(error.what());
    }
  };
  loop.cancel_on_interrupt();
  loop.run(TaskGroup::run([&](TaskGroup& group) -> Task<> {
    for (std::size_t index = 0; index < urls.size(); ++index) group.spawn(read_one(index));
    co_return;
  }));
  std::vector<ExampleSite> sites;
  for (auto& site : read) {
    if (site && !site->problem.empty()) {
      tell(fmt::format("warning: the draft has nothing from the results of {}: {}", site->source.url.text(),
                       site->problem));
    }
    if (site) sites.push_back(std::move(*site));
  }
  return sites;
}

}  // namespace

Exit draft_domain(const Arguments& arguments) {
  if (arguments.operands.size() < 2) throw UsageError("the call is: trawl domain new NAME --example URL...");
  const auto name = to_lower(arguments.operands[1]);
  const auto shipped = shipped_packs();
  if (!is_pack_name(name)) throw UsageError("\"{}\" is no name for a domain: use letters, digits, - and _", name);
  if (std::count(shipped.begin(), shipped.end(), name) > 0) {
    throw UsageError("{} is a shipped pack; `trawl domain show {}` prints it for you to edit", name, name);
  }
  const auto path = name + ".yaml";
  for (const auto& taken : {path, name + "/pack.yaml"}) {
    if (std::filesystem::exists(taken)) throw Error("{} exists, and is left as it is", taken);
  }
  const auto urls = example_urls(arguments);
  const auto sites = read_examples(arguments, urls, name);
  if (sites.empty()) return Exit::failed;

  const auto draft = draft_pack(name, sites, open_classifier(arguments));
  const auto yaml = to_yaml(draft);
  const auto pack = parse_pack(yaml, path);
  write_file(path, yaml);
  std::vector<Row> rows;
  rows.reserve(draft.fields.size());
  for (const auto& field : draft.fields) {
    rows.push_back({field.name, std::string(type_name(*pack.field(field.name))), field.is_shown ? "yes" : "",
                    join(field.labels, " | ")});
  }
  if (!arguments.flag("json")) print_table({"field", "type", "in results", "as the sites label it"}, std::move(rows));

  Arguments adding = arguments;
  adding.set("domain", {name}, "--domain");
  const Exit added = add_sources(adding, draft.seeds);
  tell(fmt::format("Wrote {}; edit it freely. Next:", path));
  tell(fmt::format("  {} query{} {}", arguments.program, carried_options(adding), example_query(pack)));
  return sites.size() == urls.size() && added == Exit::done ? Exit::done : Exit::in_part;
}

}  // namespace trawl
