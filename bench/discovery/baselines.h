#pragma once

#include "bench/web/generated_web.h"

/// Both baselines are worked out on the web's own data, and are spared the mistakes that a real crawler would make.
namespace trawl {

/// The requests after which the first interface was found, the second, and so on.
using Curve = std::vector<long>;

/// The pack's words in random order. A hit on a site or on its aggregator counts as finding it. This is the median of
/// five orders, by the queries to `goal` interfaces, and the better of asking first pages only and of paging on while
/// new sites come.
Curve random_words(const GeneratedWeb& web, const Pack& pack, std::size_t goal);

/// A breadth-first crawl to three clicks, from the fewest of `hits` and their home pages that lead to `goal`
/// interfaces. It knows every session id, follows aggregators, and leaves a site once it has the interface.
Curve breadth_first(const GeneratedWeb& web, const std::vector<std::vector<TextIndex::Hit>>& hits, std::size_t goal);

/// The largest number if the curve never gets there.
long cost_of(const Curve& curve, std::size_t goal);

}  // namespace trawl
