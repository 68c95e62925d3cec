#pragma once

#include "core/store/outcome_rows.h"
#include "integrate/query/conversation.h"

namespace trawl {

/// Writes one source's answer to one query into the store, and notes how it differs from the last.
struct Ledger {
  const Pack& pack;
  const MappedSource& source;
  const Query& query;
  Occasion occasion;

  /// Each record renews the observation that it is, or becomes a new one. Gives their ids.
  RowIds file(Database& database, const std::vector<Finding>& records) const;

  /// Only an answer that `is_whole`, and is not capped, shows that a record has gone.
  void close(Database& database, const Ending& ending, std::optional<long> claimed, bool is_whole) const;
};

/// Stores what a conversation has learned of its source, unless that is pinned. What the user has given it stays.
void save_learning(Database& database, const Conversation& conversation);

std::vector<Fields> samples_of(Database& database, RowId source);

/// Merges what `job` has seen with the domain's other records, and renews its views. With `is_thorough` all of the
/// domain's records are merged anew, and not only those with the same key or title.
void merge_into_store(Database& database, const Pack& pack, RowId job, bool is_thorough);

}  // namespace trawl
