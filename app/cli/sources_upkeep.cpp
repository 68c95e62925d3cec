#include "app/cli/sources_upkeep.h"

#include <algorithm>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/source_reports.h"
#include "core/async/task_group.h"
#include "core/domain/pack_file.h"
#include "core/text/terminal.h"
#include "integrate/mediate/mediated_schema.h"
#include "integrate/mediate/site_pack.h"
#include "integrate/mediate/source_file.h"

namespace trawl {
namespace {

bool is_site(const std::string& domain) { return contains(domain, "://"); }

/// Nothing for a site's own domain, or for a user's pack that `--domain` does not name.
std::optional<Pack> pack_of(const Arguments& arguments, const std::string& domain) {
  if (auto named = optional_pack(arguments); named && named->name == domain) return named;
  return std::ranges::count(shipped_packs(), domain) > 0 ? std::optional(load_pack(domain)) : std::nullopt;
}

/// The selected sources of one domain, mapped if there is a pack to map them by.
struct Group {
  std::optional<Pack> pack;
  std::vector<MappedSource> sources;
};

std::map<std::string, Group> groups_of(const Arguments& arguments, Loop& loop, Store& store,
                                       const std::vector<SourceRow>& rows) {
  std::map<std::string, Group> groups;
  for (const auto& row : rows) groups[row.domain].sources.push_back(stored_source(row));
  for (auto& [domain, group] : groups) {
    if (is_site(domain)) {
      map_by_labels(group.sources.front());
      group.pack = site_pack(domain, group.sources.front());
      continue;
    }
    group.pack = pack_of(arguments, domain);
    if (!group.pack) continue;
    const Pack& pack = *group.pack;
    const auto schema = loop.run(store.transact([&](Database& database) { return stored_schema(database, pack); }));
    for (auto& source : group.sources) {
      const auto mapped = std::ranges::find(schema.sources(), source.id, &MappedSource::id);
      source.mappings =
          mapped == schema.sources().end() ? AttributeMatcher(pack).match(source.source.schema) : mapped->mappings;
    }
  }
  return groups;
}

}  // namespace

void print_documents(const Arguments& arguments, Store& store, const std::vector<SourceRow>& rows) {
  Loop loop;
  const auto groups = groups_of(arguments, loop, store, rows);
  for (const auto& row : rows) {
    auto source = *std::ranges::find(groups.at(row.domain).sources, row.id, &MappedSource::id);
    if (is_site(row.domain)) source.mappings.clear();
    const auto document = source_document(row, source);
    for (const auto line : split(document, "\n")) print(printable(line) + '\n');
  }
}

Exit import_sources(const Arguments& arguments, const std::vector<std::string>& paths) {
  std::vector<SourceDocument> documents;
  for (const auto& path : paths) std::ranges::move(read_source_file(path), std::back_inserter(documents));
  std::map<std::string, std::optional<Pack>> packs;
  for (const auto& document : documents) {
    if (!packs.contains(document.domain)) packs[document.domain] = pack_of(arguments, document.domain);
    if (!packs.at(document.domain) && !is_site(document.domain)) {
      throw Error("{}: no shipped pack is called \"{}\"; name your own with --domain", document.place, document.domain);
    }
  }
  const auto store = open_store(arguments, true);
  const auto ids = Loop().run(store->transact([&](Database& database) {
    RowIds own;
    for (const auto& document : documents) {
      const auto& pack = packs.at(document.domain);
      own.push_back(import_source(database, document, pack ? &*pack : nullptr));
    }
    return own;
  }));
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const auto& source = documents[index].source;
    tell(fmt::format("Source {} is imported{}: {}", ids[index], source.handling.is_pinned ? " and pinned" : "",
                     source.input));
  }
  return Exit::done;
}

Exit test_stored_sources(const Arguments& arguments, Store& store, const std::vector<SourceRow>& rows) {
  Loop loop;
  const auto web = open_web(arguments);
  const auto judge = open_judge(arguments);
  const auto groups = groups_of(arguments, loop, store, rows);
  for (const auto& [domain, group] : groups) {
    if (!group.pack) throw UsageError("the pack {} is your own; test its sources with --domain PATH", domain);
  }
  std::vector<SourceReport> reports;
  const auto test = [&](const Group& group) -> Task<> {
    const auto matcher = group.pack->is_plain() ? nullptr : std::make_unique<FieldMatcher>(*group.pack);
    const Setup setup{*web, judge, *group.pack, matcher.get()};
    auto own = co_await test_sources(setup, store, group.sources);
    std::ranges::move(own, std::back_inserter(reports));
  };
  loop.cancel_on_interrupt();
  loop.run(TaskGroup::run([&](TaskGroup& tasks) -> Task<> {
    for (const auto& entry : groups) tasks.spawn(test(entry.second));
    co_return;
  }));
  std::ranges::sort(reports, {}, &SourceReport::id);
  print_reports(arguments, reports);
  const auto faults = std::ranges::count_if(reports, [](auto& own) { return own.ending.is_fault(); });
  tell(fmt::format("{} of {} at fault.", faults, counted(std::ssize(reports), "source")));
  return exit_for(std::ssize(reports) - faults, faults);
}

}  // namespace trawl
