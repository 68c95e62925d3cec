#pragma once

#include "core/base/names.h"
#include "integrate/query/translation.h"

namespace trawl {

/// A `widened` condition is sent in a wider form, and then filtered. A `dropped` one is not asked of the source at all.
enum class Fate : std::uint8_t { sent, widened, filtered, dropped };
inline constexpr auto fate_names = names_of<Fate>("sent", "widened", "filtered", "dropped");

/// What a query will be to one source, going by its stored form.
struct QueryExplanation {
  struct Step {
    std::string condition;  ///< "" for what is set unasked.
    Fate fate = Fate::sent;
    std::string how;
  };
  std::vector<Step> steps;
  long requests = 0;  ///< About as many as it will take.
};

QueryExplanation explain_query(const Pack& pack, const MappedSource& source, const Query& query);

}  // namespace trawl
