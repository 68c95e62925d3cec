#include <algorithm>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/sources_add.h"
#include "app/cli/sources_upkeep.h"
#include "app/cli/table.h"
#include "app/cli/target.h"
#include "app/lines/json_lines.h"
#include "core/async/loop.h"
#include "core/input/site_list.h"
#include "core/store/store.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "extract/schema/source.h"

namespace trawl {
namespace {

enum class Action : std::uint8_t { list, show, add, enable, disable, remove, pin, unpin, write_out, read_in, test };
constexpr auto action_names =
    names_of<Action>("list", "show", "add", "enable", "disable", "remove", "pin", "unpin", "export", "import", "test");

Source document_of(const SourceRow& row) { return parse_source(row.document, "the stored source " + row.url); }

/// A name is an id, the URL of a source's page, or a site for all of its sources but the candidates.
std::vector<SourceRow> named_by(const std::string& name, const std::vector<SourceRow>& all) {
  const auto id = to_number<RowId>(name);
  const auto url = parse_site(name);
  std::vector<SourceRow> named;
  const auto take = [&](auto is_meant, bool candidates) {
    if (!named.empty()) return;
    std::copy_if(all.begin(), all.end(), std::back_inserter(named), [&](const SourceRow& source) {
      return is_meant(source) && (source.status == SourceStatus::candidate) == candidates;
    });
  };
  for (const bool candidates : {false, true}) {
    take(
        [&](const SourceRow& source) {
          return source.id == id || (url && contains(name, "://") && source.url == url->text());
        },
        candidates);
    take([&](const SourceRow& source) { return url && url->target() == "/" && source.site == site_of(*url); },
         candidates);
  }
  if (named.empty()) throw Error("no source is {}; `trawl sources` gives their ids and URLs", name);
  return named;
}

std::vector<SourceRow> select(const Arguments& arguments, std::span<const std::string> names,
                              std::vector<SourceRow> all) {
  const auto status = to_lower(arguments.text("status"));
  if (!status.empty() && status != "all") {
    const auto wanted = arguments.one_of("status", source_status_names);
    std::erase_if(all, [&](const SourceRow& source) { return source.status != wanted; });
  }
  if (names.empty()) {
    if (status.empty()) {
      std::erase_if(all, [](const SourceRow& source) { return source.status == SourceStatus::candidate; });
    }
    return all;
  }
  std::vector<SourceRow> selected;
  for (const auto& name : names) {
    for (auto& source : named_by(name, all)) {
      if (std::none_of(selected.begin(), selected.end(), [&](auto& other) { return other.id == source.id; })) {
        selected.push_back(std::move(source));
      }
    }
  }
  return selected;
}

void list(const std::vector<SourceRow>& sources) {
  std::vector<Row> rows;
  rows.reserve(sources.size());
  for (const auto& source : sources) {
    rows.push_back({std::to_string(source.id), contains(source.domain, "://") ? "" : source.domain, source.url,
                    document_of(source).language, fmt::format("{:.2f}", source.score),
                    std::string(source_status_names[source.status]),
                    source.robots == Permission::forbidden ? "forbids querying" : "", source.last_outcome});
  }
  print_table({"id", "domain", "interface", "language", "score", "status", "robots.txt", "last outcome"},
              std::move(rows));
}

void change(Database& database, Action action, const SourceRow& source) {
  if (action == Action::remove) {
    remove_source(database, source);
  } else if (action == Action::pin || action == Action::unpin) {
    auto handling = stored_source(source).handling;
    handling.is_pinned = action == Action::pin;
    save_handling(database, source.id, to_yaml(handling), handling.is_pinned);
  } else {
    choose_status(database, source.id, action == Action::enable ? SourceStatus::enabled : SourceStatus::disabled);
  }
}

Exit run(const Arguments& arguments) {
  const auto& operands = arguments.operands;
  const auto action = operands.empty() ? Action::list : action_names.find(operands.front());
  if (!action) {
    const std::vector<std::string> known(action_names.spellings.begin(), action_names.spellings.end());
    throw UsageError("sources takes one of {}{}", join(known, ", "), suggestion(operands.front(), known));
  }
  const auto names = std::span(operands).subspan(operands.empty() ? 0 : 1);
  if (names.empty() && action != Action::list && action != Action::write_out && action != Action::test) {
    throw UsageError("sources {} needs {}", operands.front(),
                     action == Action::add       ? "a URL, or a file of them"
                     : action == Action::read_in ? "a YAML file"
                                                 : "a source's id, URL or site");
  }
  if (action == Action::add) return add_sources(arguments, {names.begin(), names.end()});

  if (action == Action::read_in) return import_sources(arguments, {names.begin(), names.end()});

  const bool is_yaml = arguments.one_of("format", names_of<bool>("jsonl", "yaml"));
  const auto pack = optional_pack(arguments);
  const auto store = open_store(arguments, false);
  const bool changes = action >= Action::enable && action <= Action::unpin;
  auto sources = Loop().run(store->transact([&](Database& database) {
    auto selected = select(arguments, names, sources_of(database, pack ? pack->name : ""));
    for (const auto& source : changes ? std::span(selected) : std::span<SourceRow>()) change(database, *action, source);
    return selected;
  }));
  const bool json = arguments.flag("json");
  if (action == Action::test && !sources.empty()) {
    if (names.empty() && arguments.text("status").empty()) {
      std::erase_if(sources, [](auto& own) { return own.status != SourceStatus::enabled; });
    }
    return test_stored_sources(arguments, *store, sources);
  }
  const bool writes_yaml = action == Action::show ? !json : action == Action::write_out && is_yaml;
  if (writes_yaml) print_documents(arguments, *store, sources);
  if (action == Action::list && !json) list(sources);
  for (const auto& source : sources) {
    if (changes) {
      tell(fmt::format("Source {} is {}{}: {}", source.id, operands.front(), action >= Action::pin ? "ned" : "d",
                       source.url));
    } else if (action == Action::list) {
      if (json) print(interface_line(source));
    } else if (!writes_yaml) {
      print(exported_source_line(source, document_of(source)));
    }
  }
  if (sources.empty()) tell("The store has no such sources; `trawl discover` finds some.");
  return Exit::done;
}

}  // namespace

Command sources_command() {
  return {"sources",
          "List, test, add, correct or remove the store's sources",
          "[list | show | test | add | enable | disable | remove | pin | unpin | export | import] [SOURCE...]",
          "A SOURCE is an id, the URL of its page, or a site. `add` takes the URLs of search pages, or files of them.\n"
          "A disabled source is not queried, whatever later discoveries find. `remove` deletes one with its records.\n"
          "`test` asks each what it is known to have. `import` takes the YAML that `show` writes; a pinned source is\n"
          "never learned anew.",
          with_web_options(joined({{domain_option(),
                                    db_option(),
                                    {"status", "STATUS", "only those that are enabled, disabled or candidate; or all"},
                                    {"format", "jsonl|yaml", "with export", "jsonl"},
                                    {"form", "N", "with add, which of the page's forms"}},
                                   access_options(),
                                   {judge_option(), classifier_option()}})),
          {"--domain airfares", "add --domain airfares https://example.com/flights more-urls.txt", "test",
           "export 3 --format yaml > shop.yaml", "import shop.yaml"},
          run};
}

}  // namespace trawl
