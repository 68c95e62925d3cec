#include "core/store/page_rows.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/base/hash.h"
#include "core/store/observation_rows.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

void save_images(Database& database, const PageRow& page, const std::vector<ImageRow>& images, bool is_new) {
  std::map<std::string, RowId> earlier;
  for (auto rows = database.query("SELECT url, id FROM images WHERE page = $1", page.id); !is_new && rows.next();) {
    earlier[rows.text(0)] = rows.integer(1);
  }
  for (const auto& image : images) {
    const bool is_known = earlier.erase(image.url) > 0;
    const auto id = database.execute(
        "INSERT INTO images (url, page, caption, category, state) VALUES ($1, $2, $3, $4, 'waiting') ON CONFLICT (url) "
        "DO UPDATE "
        "SET caption = $3, category = $4 WHERE images.page = $2 AND images.state <> 'removed' RETURNING id",
        image.url, page.id, image.caption, image.category);
    if (id) {
      index_words(database, Indexed::images, *id, {indexed_form(image.caption), "", indexed_form(page.title)},
                  !is_known);
    }
  }
  for (const auto& [url, id] : earlier) database.execute("DELETE FROM images WHERE id = $1", id);
}

}  // namespace

Novelty save_page(Database& database, PageRow& page, const IndexedText& words, const std::vector<std::int64_t>& bands,
                  const std::vector<ImageRow>& images) {
  auto digest = stable_hash("");
  for (const auto* part : {&page.title, &page.description, &page.keywords, &page.out_links, &page.text}) {
    digest = stable_hash(*part, digest);
  }
  for (const auto& image : images) digest = stable_hash(image.url + image.caption, digest);
  const auto known = database.execute("SELECT id FROM pages WHERE url = $1", page.url);
  const auto written = database.execute(
      "INSERT INTO pages (url, digest, date, language, title, description, keywords, out_links, text) VALUES ($1, $2, "
      "$3, $4, $5, $6, $7, $8, $9) "
      "ON CONFLICT (url) DO UPDATE SET digest = $2, date = $3, language = $4, title = $5, description = $6, keywords = "
      "$7, out_links = $8, text = $9 "
      "WHERE pages.digest <> $2 RETURNING id",
      page.url, digest, page.date, page.language, page.title, page.description, page.keywords, page.out_links,
      page.text);
  page.id = written ? *written : *known;
  database.execute(
      "INSERT INTO page_standings (page, crawled_at) VALUES ($1, $2) ON CONFLICT (page) DO UPDATE SET crawled_at = $2",
      page.id, database.now());
  if (!written) return Novelty::unchanged;
  index_words(database, Indexed::pages, page.id, words, !known);
  if (known) database.execute("DELETE FROM page_bands WHERE page = $1", page.id);
  for (const auto band : bands) {
    database.execute("INSERT INTO page_bands VALUES ($1, $2) ON CONFLICT DO NOTHING", page.id, band);
  }
  save_images(database, page, images, !known);
  return known ? Novelty::changed : Novelty::added;
}

std::vector<RowId> pages_in_bands(Database& database, const std::vector<std::int64_t>& bands, const std::string& url) {
  std::vector<RowId> ids;
  for (const auto band : bands) {
    auto rows = database.query(
        "SELECT page FROM page_bands JOIN pages ON id = page WHERE band = $1 AND url <> $2 LIMIT 2", band, url);
    while (rows.next()) {
      if (std::ranges::count(ids, rows.integer(0)) == 0) ids.push_back(rows.integer(0));
    }
  }
  return ids;
}

bool remove_page(Database& database, const std::string& url) {
  return database.execute("DELETE FROM pages WHERE url = $1 RETURNING id", url).has_value();
}

std::optional<PageRow> find_page(Database& database, RowId id) {
  auto row = database.query(
      "SELECT url, date, language, title, description, keywords, out_links, text, crawled_at, in_links, topic "
      "FROM pages JOIN page_standings ON page = id WHERE id = $1",
      id);
  if (!row.next()) return std::nullopt;
  return PageRow{id,          row.text(0), row.text(1), row.text(2),    row.text(3),    row.text(4),
                 row.text(5), row.text(6), row.text(7), row.integer(8), row.integer(9), row.text(10)};
}

std::vector<RowId> pages_after(Database& database, RowId after, int count) {
  return ids_in(database.query("SELECT page FROM page_standings WHERE page > $1 ORDER BY page LIMIT $2", after, count));
}

std::vector<RowId> pages_of_subject(Database& database, const std::string& subject) {
  return ids_in(
      database.query("SELECT DISTINCT page FROM visits WHERE page > 0 AND subject || '' = $1 ORDER BY page", subject));
}

std::vector<RowId> images_of_subject(Database& database, const std::string& subject) {
  return ids_in(database.query(
      "SELECT id FROM images WHERE page IN (SELECT page FROM visits WHERE page > 0 AND subject || '' = $1) ORDER BY id",
      subject));
}

long in_links_of(Database& database, RowId page) {
  return database.execute("SELECT in_links FROM page_standings WHERE page = $1", page).value_or(0);
}

std::string keywords_of(Database& database, RowId page) {
  auto row = database.query("SELECT keywords FROM pages WHERE id = $1", page);
  return row.next() ? row.text(0) : "";
}

void recount_pages(Database& database) {
  std::unordered_map<std::uint64_t, RowId> pages_by_url;
  std::unordered_map<RowId, long> in_links;
  std::unordered_map<std::string, long> keywords;
  for (auto rows = database.query("SELECT url, page FROM visits WHERE page IS NOT NULL"); rows.next();) {
    pages_by_url[stable_hash(rows.text(0))] = rows.integer(1);
    in_links[rows.integer(1)] = 0;
  }
  for (auto rows = database.query("SELECT id, keywords, out_links FROM pages"); rows.next();) {
    const auto own_keywords = rows.text(1);
    const auto links = rows.text(2);
    for (const auto keyword : split(own_keywords, "\n")) ++keywords[std::string(keyword)];
    for (const auto link : split(links, "\n")) {
      const auto target = pages_by_url.find(stable_hash(link));
      if (target != pages_by_url.end() && target->second != rows.integer(0)) ++in_links[target->second];
    }
  }
  for (const auto& [page, count] : in_links) {
    database.execute("UPDATE page_standings SET in_links = $2 WHERE page = $1 AND in_links <> $2", page, count);
  }
  database.execute("UPDATE keywords SET pages = 0");
  for (const auto& [keyword, count] : keywords) {
    database.execute(
        "INSERT INTO keywords (keyword, pages) VALUES ($1, $2) ON CONFLICT (keyword) DO UPDATE SET pages = $2", keyword,
        count);
  }
  database.execute("DELETE FROM keywords WHERE pages = 0 AND searches = 0");
}

std::optional<ImageRow> find_image(Database& database, RowId id) {
  auto row = database.query(
      "SELECT url, caption, category, page, width, height FROM images WHERE id = $1 AND state <> 'removed'", id);
  if (!row.next()) return std::nullopt;
  return ImageRow{id, row.text(0), row.text(1), row.text(2), row.integer(3), row.integer(4), row.integer(5)};
}

std::vector<ImageRow> waiting_images(Database& database, const std::string& subject, long count) {
  std::vector<ImageRow> images;
  auto rows = database.query(
      "SELECT id, images.url FROM images JOIN visits ON visits.page = images.page AND subject || '' = $1 "
      "WHERE state = 'waiting' GROUP BY id ORDER BY max(score) DESC, id LIMIT $2",
      subject, count);
  while (rows.next()) images.push_back({rows.integer(0), rows.text(1)});
  return images;
}

void save_thumbnail(Database& database, const ImageRow& image, std::string_view jpeg) {
  database.execute(
      "UPDATE images SET state = $2, width = $3, height = $4, thumbnail = $5 WHERE id = $1 AND state = 'waiting'",
      image.id, std::string_view(jpeg.empty() ? "failed" : "fetched"), image.width, image.height,
      jpeg.empty() ? std::nullopt : std::optional(Blob{jpeg}));
}

std::string thumbnail_of(Database& database, RowId image) {
  auto row = database.query("SELECT thumbnail FROM images WHERE id = $1", image);
  return row.next() ? row.text(0) : "";
}

void remove_image(Database& database, RowId image) {
  database.execute("UPDATE images SET state = 'removed', thumbnail = NULL WHERE id = $1", image);
  forget_words(database, Indexed::images, image);
}

}  // namespace trawl
