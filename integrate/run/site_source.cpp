#include "integrate/run/site_source.h"

#include <algorithm>

#include "classify/interfaces/choice.h"
#include "core/jobs/job.h"
#include "core/jobs/site_lease.h"
#include "integrate/mediate/site_pack.h"
#include "integrate/query/reply.h"
#include "integrate/query/terms.h"

namespace trawl {
namespace {

std::optional<Ending> wall_of(const InterfacePage& read) {
  const auto& page = *read.page;
  if (!page.response.ok()) return ending_of(page);
  const auto is_full_search = [](const Interface& own) { return own.verdict.is_search() && !own.schema.is_one_box(); };
  if (std::ranges::any_of(read.interfaces, is_full_search)) return std::nullopt;
  const NodeId terms = terms_button(*page.document);
  if (terms != no_node) return behind_terms(*page.document, terms);
  if (std::ranges::any_of(read.interfaces, [](auto& own) { return own.verdict.is_search(); })) return std::nullopt;
  const auto notice = read_notice(*page.document, nullptr);
  if (notice == Notice::bot_check || notice == Notice::login_wall) {
    return notice == Notice::bot_check ? behind_bot_check : behind_login;
  }
  return std::nullopt;
}

}  // namespace

std::optional<MappedSource> stored_site(Database& database, const Url& url) {
  const auto rows = sources_of(database, url.text());
  if (rows.empty()) return std::nullopt;
  auto source = stored_source(rows.front());
  map_by_labels(source);
  return source;
}

void save_access(Database& database, RowId source, const Access& access) {
  auto handling = parse_handling(handling_of(database, source), "the stored source");
  auto& stored = handling.access;
  for (const auto& [given, kept] :
       {std::pair(&access.headers, &stored.headers), std::pair(&access.cookies, &stored.cookies)}) {
    for (const auto& pair : *given) {
      remove_header(*kept, pair.first);
      kept->push_back(pair);
    }
  }
  if (!access.accept.empty()) stored.accept = access.accept;
  save_handling(database, source, to_yaml(handling), handling.is_pinned);
}

Task<std::variant<MappedSource, Ending>> learn_site(Web& web, Store& store, const Judge& judge, const Url& url,
                                                    std::optional<int> form_index, const Access& access) {
  std::variant<MappedSource, Ending> result = Ending{Outcome::failed, "interrupted"};
  grant_access(web.fetcher(), url, access);
  const Reader reader{.judge = judge, .takes_all_forms = true, .follows_frames = true};
  auto site = site_of(url);
  co_await SiteLease::hold(store, web.fetcher(), std::move(site), [&](SiteLease& lease) -> Task<> {
    auto page = co_await fetch_past_terms(web, url, access);
    const auto read = co_await read_interfaces(web, reader, std::move(page.response), Provenance::live);
    if (auto wall = wall_of(read)) {
      result = std::move(*wall);
      co_return;
    }
    const MappedSource source{.source =
                                  source_of(choose_search(read, url.text(), form_index, [](auto&) { return 0; }))};
    co_await lease.commit([&](Database& database) {
      std::vector rows{row_of(source)};
      auto& row = rows.front();
      row.domain = url.text();
      if (const auto known = stored_site(database, url)) {
        row.id = known->id;
        rewrite_source(database, row);
      } else {
        row.found_by = insert_finished_job(database, {.kind = "add", .domain = row.domain});
        save_sources(database, rows, Replacing::nothing);
        choose_status(database, row.id, SourceStatus::enabled);
      }
      save_access(database, row.id, access);
      result = *stored_site(database, url);
    });
  });
  co_return result;
}

}  // namespace trawl
