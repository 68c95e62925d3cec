#pragma once

#include "core/store/word_index.h"
#include "integrate/search/wanted.h"

namespace trawl {

struct Ranked {
  RowId id;
  float score = 0;
  std::uint8_t found = 0;  ///< How many of the wanted things it has.
};

struct Ranking {
  std::vector<Ranked> texts;       ///< In order of id.
  std::vector<std::string> wider;  ///< The spellings that were not typed, and found something.
  bool has_all = true;             ///< Or else no text has all that is wanted, and these have as much as any.
};

/// By BM25. `among`, which is in order, narrows it unless it is null.
Ranking rank_texts(Database& database, Indexed kind, const std::vector<Wanted>& search,
                   const std::vector<RowId>* among);

}  // namespace trawl
