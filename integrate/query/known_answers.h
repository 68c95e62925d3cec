#pragma once

#include "integrate/mediate/handling.h"
#include "integrate/query/condition.h"

/// Queries that a source should have records for. While one of them does, its "nothing found" can be believed.
namespace trawl {

void remember_answer(Handling& handling, const Query& query);

/// Those on the fields of `like`, or on any if that is empty: what it has answered before, with dates that have passed
/// moved on, and the values of `samples`, which are records that it has shown.
std::vector<Query> known_queries(const Pack& pack, const Handling& handling, const std::vector<Fields>& samples,
                                 const Query& like);

/// Nothing if the pack has none, or it lacks a field.
std::optional<Query> parse_example(const Pack& pack);

}  // namespace trawl
