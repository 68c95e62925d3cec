#include <algorithm>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "app/cli/sources_add.h"
#include "app/cli/table.h"
#include "core/async/loop.h"
#include "core/input/site_list.h"
#include "core/store/store.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "extract/schema/source.h"

namespace trawl {
namespace {

enum class Action : std::uint8_t { list, show, add, enable, disable, remove, write_out };
constexpr auto action_names = names_of<Action>("list", "show", "add", "enable", "disable", "remove", "export");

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
    rows.push_back({std::to_string(source.id), source.domain, source.url, document_of(source).language,
                    fmt::format("{:.2f}", source.score), std::string(source_status_names[source.status]),
                    source.robots == Permission::forbidden ? "forbids querying" : "", source.last_outcome});
  }
  print_table({"id", "domain", "interface", "language", "score", "status", "robots.txt", "last outcome"},
              std::move(rows));
}

void show(const SourceRow& source) {
  print(fmt::format("---\nid: {}\ndomain: {}\nscore: {:.2f}\nstatus: {}\nrobots: {}\nlast_outcome: {}\n", source.id,
                    source.domain, source.score, source_status_names[source.status], permission_names[source.robots],
                    source.last_outcome.empty() ? "null" : source.last_outcome));
  for (const auto line : split(source.document, "\n")) print(printable(line) + '\n');
}

void change(Database& database, Action action, const SourceRow& source) {
  if (action == Action::remove) {
    remove_source(database, source);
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
  if (names.empty() && action != Action::list && action != Action::write_out) {
    throw UsageError("sources {} needs {}", operands.front(),
                     action == Action::add ? "a URL, or a file of them" : "a source's id, URL or site");
  }
  if (action == Action::add) return add_sources(arguments, {names.begin(), names.end()});

  const auto pack = optional_pack(arguments);
  const auto store = open_store(arguments, false);
  const bool changes = action == Action::enable || action == Action::disable || action == Action::remove;
  const auto sources = Loop().run(store->transact([&](Database& database) {
    auto selected = select(arguments, names, sources_of(database, pack ? pack->name : ""));
    for (const auto& source : changes ? std::span(selected) : std::span<SourceRow>()) change(database, *action, source);
    return selected;
  }));
  const bool json = arguments.flag("json");
  if (action == Action::list && !json) list(sources);
  for (const auto& source : sources) {
    if (changes) {
      tell(fmt::format("Source {} is {}d: {}", source.id, operands.front(), source.url));
    } else if (action == Action::list) {
      if (json) print(interface_line(source));
    } else if (action == Action::show && !json) {
      show(source);
    } else {
      print(exported_source_line(source, document_of(source)));
    }
  }
  if (sources.empty()) tell("The store has no such sources; `trawl discover` finds some.");
  return Exit::done;
}

}  // namespace

Command sources_command() {
  return {"sources",
          "List, show, add, disable, remove or export the store's sources",
          "[list | show | add | enable | disable | remove | export] [SOURCE...]",
          "A SOURCE is an id, the URL of its page, or a site. `add` takes the URLs of search pages, or files of them.\n"
          "A disabled source is not queried, whatever later discoveries find. `remove` deletes one with its records.",
          with_web_options({domain_option(),
                            db_option(),
                            {"status", "STATUS", "only those that are enabled, disabled or candidate; or all"},
                            {"form", "N", "with add, which of the page's forms"},
                            judge_option(),
                            classifier_option()}),
          {"--domain airfares", "add --domain airfares https://example.com/flights more-urls.txt",
           "disable example.com", "export > sources.jsonl"},
          run};
}

}  // namespace trawl
