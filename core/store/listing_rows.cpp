#include "core/store/listing_rows.h"

namespace trawl {

void add_listing(Database& database, std::string_view domain, const ListingRow& listing) {
  if (!listing.engine.empty()) {
    database.execute(
        "DELETE FROM listings WHERE domain = $1 AND engine = $2 AND words = $3 AND language = $4 AND page = $5", domain,
        listing.engine, listing.words, listing.language, listing.page);
  }
  const auto id = database.execute(
      "INSERT INTO listings (domain, engine, words, language, page, total, listed_at, subject) VALUES ($1, $2, $3, $4, "
      "$5, $6, "
      "$7, $8) RETURNING id",
      domain, listing.engine, listing.words, listing.language, listing.page, listing.total, database.now(),
      listing.subject);
  int place = 0;
  for (const auto& [url, holds_words] : listing.hits) {
    database.execute("INSERT INTO hits VALUES ($1, $2, $3, $4)", id, place++, url, holds_words);
  }
}

std::vector<ListingRow> listings_of(Database& database, std::string_view domain, Timestamp since) {
  std::vector<ListingRow> listings;
  auto rows = database.query(
      "SELECT id, engine, words, language, page, total, subject FROM listings WHERE domain = $1 AND listed_at >= $2 "
      "ORDER BY id",
      domain, since);
  while (rows.next()) {
    ListingRow listing{rows.text(1), rows.text(2), rows.text(6), rows.text(3), static_cast<int>(rows.integer(4))};
    if (!rows.is_null(5)) listing.total = rows.integer(5);
    auto hits = database.query("SELECT url, holds_words FROM hits WHERE listing = $1 ORDER BY place", rows.integer(0));
    while (hits.next()) listing.hits.push_back({hits.text(0), hits.integer(1) != 0});
    listings.push_back(std::move(listing));
  }
  return listings;
}

std::vector<std::string> listed_by(Database& database, std::string_view domain, const std::string& site) {
  std::vector<std::string> urls;
  auto rows = database.query(
      "SELECT url FROM listings JOIN hits ON listing = id WHERE domain = $1 AND engine = '' AND words = $2 ORDER BY "
      "id, place",
      domain, site);
  while (rows.next()) urls.push_back(rows.text(0));
  return urls;
}

}  // namespace trawl
