#pragma once

#include "core/domain/pack.h"

namespace trawl {

struct QueryWords {
  std::string words, language;
};

/// The engine queries for a domain, in the order to ask them: its feature words alone, and then each candidate from
/// its lists joined with one. Languages and lists take turns.
std::vector<QueryWords> query_words(const Pack& pack);

}  // namespace trawl
