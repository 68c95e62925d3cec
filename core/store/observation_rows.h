#pragma once

#include <set>
#include <span>
#include <vector>

#include "core/domain/value.h"
#include "core/store/database.h"

namespace trawl {

struct PastPrice {
  Timestamp seen_at = 0;
  double amount = 0;
  std::string currency;
};

/// One record as one source last showed it. The first migration describes the members.
struct Observation {
  RowId source = 0;
  Fields fields;
  RowId record = 0, id = 0, job = 0;
  std::string key;
  Timestamp seen_at = 0;
  bool is_gone = false;
  std::set<std::string> overruled;      ///< The fields for which the merged record has another's value.
  std::vector<std::string> unverified;  ///< For one query.
  std::vector<PastPrice> prices;        ///< Oldest first, where they were asked for.
};

/// What an observation is found again by.
struct Marks {
  std::string key, name;
  std::int64_t digest = 0;
};

using RowIds = std::vector<RowId>;
RowIds ids_in(Rows&& rows);

/// Both are 0 if it is gone.
std::pair<RowId, RowId> source_and_record(Database& database, RowId observation);

Observation read_observation(Database& database, RowId id);
std::vector<Observation> read_observations(Database& database, std::span<const RowId> ids);
std::vector<PastPrice> prices_of(Database& database, RowId observation);

RowIds with_digest(Database& database, RowId source, std::int64_t digest);
/// A few with its key or its name, those seen longest ago first.
RowIds with_marks(Database& database, RowId source, const Marks& marks);
RowIds latest_of(Database& database, RowId source, int count);

/// Stores it as seen now by its `job`: as a new one if it has no id, in the record of any other with its key.
RowId save_observation(Database& database, const Observation& observation, const Marks& marks);
void note_seen(Database& database, RowId observation, RowId job);
void note_gone(Database& database, RowId observation, RowId job);
void add_price(Database& database, RowId observation, double amount, const std::string& currency);

/// Stores its `record` and `overruled`.
void save_merging(Database& database, const Observation& observation);

}  // namespace trawl
