#pragma once

#include <vector>

#include "core/store/database.h"

namespace trawl {

struct Mapping {
  std::size_t attribute = 0;
  std::string field;
  double confidence = 0;
};

struct SourceRow {
  RowId id = 0;
  std::string domain, site, signature, url;
  double score = 0;
  std::string document;
  RowId found_by = 0;  ///< The last job that came upon it.
  std::string mapped_with;
  std::vector<Mapping> mappings;
  std::string last_outcome;  ///< "" until it is queried.
};

/// Adds a source, or refreshes the one with its signature, or else the one whose form it has replaced on the same
/// page. False if the job has already found it on another page.
bool save_source(Database& database, const SourceRow& source);

/// Of every domain if `domain` is empty; in order of URL.
std::vector<SourceRow> sources_of(Database& database, std::string_view domain);

/// Writes `source.mappings` and `source.mapped_with`.
void save_mappings(Database& database, const SourceRow& source);

}  // namespace trawl
