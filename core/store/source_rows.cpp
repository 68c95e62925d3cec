#include "core/store/source_rows.h"

#include <algorithm>

#include "core/text/ascii.h"

#define SELECT_SOURCES                                                                                         \
  "SELECT id, domain, site, signature, url, score, document, status, is_one_box, robots, found_on, found_by, " \
  "handling, (SELECT outcome FROM outcomes WHERE source = sources.id ORDER BY job DESC LIMIT 1) FROM sources "

namespace trawl {
namespace {

std::vector<SourceRow> read_sources(Rows&& rows) {
  std::vector<SourceRow> sources;
  while (rows.next()) {
    SourceRow source{rows.integer(0),      rows.text(1),
                     rows.text(2),         rows.text(3),
                     rows.text(4),         rows.number(5),
                     rows.text(6),         source_status_names.find(rows.text(7)).value_or(SourceStatus::disabled),
                     rows.integer(8) != 0, permission_names.find(rows.text(9)).value_or(Permission::unknown),
                     rows.text(10),        rows.integer(11),
                     rows.text(12),        rows.text(13)};
    sources.push_back(std::move(source));
  }
  return sources;
}

/// A page that leaves the domain unclear takes nothing from what another made clear, and a form's shorter version
/// takes nothing from its longer one.
void refresh(Database& database, const SourceRow& source) {
  database.execute(
      "UPDATE sources SET signature = $2, url = $3, score = $4, document = $5, found_by = $6, found_on = $7, outline = "
      "$9, "
      "robots = CASE $8 WHEN 'unknown' THEN robots ELSE $8 END WHERE id = $1 AND is_pinned = 0 AND (score = 0 OR $4 "
      "> 0) AND "
      "(length(outline) < length($9) AND signature <> $2 OR score = 0 AND $4 > 0 OR "
      "found_by <> $6 AND (signature = $2 OR url = $3 OR outline = $9))",
      source.id, source.signature, source.url, source.score, source.document, source.found_by, source.found_on,
      permission_names[source.robots], source.outline);
}

/// The same form with other names for its controls, or with a few more or fewer of them.
RowId with_like_outline(Database& database, const SourceRow& source) {
  constexpr std::size_t least_lines = 3;
  const auto own = split(source.outline, "\n");
  auto rows =
      database.query("SELECT id, outline FROM sources WHERE domain = $1 AND site = $2 AND is_one_box = 0 ORDER BY id",
                     source.domain, source.site);
  while (!source.is_one_box && rows.next()) {
    const auto outline = rows.text(1);
    const auto other = split(outline, "\n");
    const auto& [shorter, longer] = std::minmax(own, other, [](auto& a, auto& b) { return a.size() < b.size(); });
    if (shorter.size() >= least_lines && own.front() == other.front() &&
        std::includes(longer.begin() + 1, longer.end(), shorter.begin() + 1, shorter.end())) {
      return rows.integer(0);
    }
  }
  return 0;
}

RowId insert(Database& database, const SourceRow& source) {
  return *database.execute(
      "INSERT INTO sources (domain, site, signature, url, score, document, status, is_chosen, is_one_box, robots, "
      "found_on, "
      "found_by, found_at, outline) VALUES ($1, $2, $3, $4, $5, $6, $7, 0, $8, $9, $10, $11, $12, $13) RETURNING id",
      source.domain, source.site, source.signature, source.url, source.score, source.document,
      source_status_names[source.status], source.is_one_box, permission_names[source.robots], source.found_on,
      source.found_by, database.now(), source.outline);
}

RowId with_signature(Database& database, const SourceRow& source) {
  return database
      .execute("SELECT id FROM sources WHERE domain = $1 AND site = $2 AND signature = $3", source.domain, source.site,
               source.signature)
      .value_or(0);
}

/// A form that the user added though it hardly fits the domain is one that no discovery sees, and so not gone.
RowId replaced_by(Database& database, const SourceRow& source) {
  if (source.score == 0) return 0;
  return database
      .execute(
          "SELECT id FROM sources WHERE domain = $1 AND site = $2 AND url = $3 AND is_one_box = $4 AND found_by <> $5 "
          "AND score > 0 "
          "AND NOT (is_chosen = 1 AND status = 'enabled' AND score < $6) ORDER BY id",
          source.domain, source.site, source.url, source.is_one_box, source.found_by, source.score / 2)
      .value_or(0);
}

}  // namespace

void save_sources(Database& database, std::vector<SourceRow>& of_one_page, Replacing replacing) {
  // The forms that are still there are claimed first, so that a new one beside them replaces none.
  for (auto& source : of_one_page) {
    source.id = with_signature(database, source);
    refresh(database, source);
  }
  for (auto& source : of_one_page) {
    if (source.id == 0) source.id = with_signature(database, source);
    if (source.id == 0 && replacing != Replacing::nothing) source.id = with_like_outline(database, source);
    if (source.id == 0 && replacing == Replacing::gone_forms) source.id = replaced_by(database, source);
    if (source.id == 0) source.id = insert(database, source);
    refresh(database, source);
    auto stored = database.query("SELECT status FROM sources WHERE id = $1", source.id);
    if (stored.next()) source.status = source_status_names.find(stored.text(0)).value_or(source.status);
  }
}

void settle_one_box_sources(Database& database, std::string_view domain) {
  database.execute(
      "UPDATE sources SET status = CASE WHEN score > 0 AND id = (SELECT id FROM sources AS best WHERE best.domain = $1 "
      "AND "
      "best.site = sources.site ORDER BY is_one_box, is_chosen DESC, score DESC, id LIMIT 1) THEN 'enabled' ELSE "
      "'candidate' END "
      "WHERE domain = $1 AND is_one_box = 1 AND is_chosen = 0",
      domain);
}

void choose_status(Database& database, RowId source, SourceStatus status) {
  database.execute("UPDATE sources SET status = $2, is_chosen = 1 WHERE id = $1", source, source_status_names[status]);
}

void note_permission(Database& database, RowId source, Permission robots) {
  database.execute("UPDATE sources SET robots = $2 WHERE id = $1", source, permission_names[robots]);
}

void rewrite_source(Database& database, const SourceRow& source) {
  if (const auto holder = with_signature(database, source); holder != 0 && holder != source.id) return;
  database.execute(
      "UPDATE sources SET signature = $2, document = $3, url = $7, is_one_box = $4, robots = $5, outline = $6 WHERE id "
      "= $1 AND "
      "is_pinned = 0",
      source.id, source.signature, source.document, source.is_one_box, permission_names[source.robots], source.outline,
      source.url);
}

std::string handling_of(Database& database, RowId source) {
  auto row = database.query("SELECT handling FROM sources WHERE id = $1", source);
  return row.next() ? row.text(0) : "";
}

void save_handling(Database& database, RowId source, const std::string& handling, bool is_pinned) {
  database.execute("UPDATE sources SET handling = $2, is_pinned = $3 WHERE id = $1", source, handling, is_pinned);
}

void forget_crawl(Database& database, const SourceRow& source) {
  database.execute("DELETE FROM frontier WHERE domain = $1 AND site IN ($2, $3)", source.domain, source.site,
                   source.found_on);
}

void remove_source(Database& database, const SourceRow& source) {
  database.execute("DELETE FROM sources WHERE id = $1", source.id);
  forget_crawl(database, source);
}

std::vector<SourceRow> sources_of(Database& database, std::string_view domain) {
  return read_sources(database.query(SELECT_SOURCES "WHERE $1 IN (domain, '') ORDER BY domain, url, id", domain));
}

std::vector<SourceRow> sources_on(Database& database, std::string_view domain, const std::string& site) {
  return read_sources(database.query(
      SELECT_SOURCES "WHERE (domain = $1 AND site = $2) OR (domain = $1 AND found_on = $2) ORDER BY id", domain, site));
}

}  // namespace trawl
