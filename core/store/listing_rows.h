#pragma once

#include <vector>

#include "core/store/database.h"

namespace trawl {

/// An engine's page of hits, or an aggregator's links. The first migration describes the members.
struct ListingRow {
  struct Hit {
    std::string url;
    bool holds_words = false;
  };
  std::string engine, words, subject, language;
  int page = 1;
  std::optional<long> total;
  std::vector<Hit> hits;
};

/// An engine's page replaces the one that it gave before.
void add_listing(Database& database, std::string_view domain, const ListingRow& listing);

/// Oldest first.
std::vector<ListingRow> listings_of(Database& database, std::string_view domain, Timestamp since = 0);

/// The links to other sites that were taken from `site`.
std::vector<std::string> listed_by(Database& database, std::string_view domain, const std::string& site);

}  // namespace trawl
