#pragma once

#include "bench/web/site.h"
#include "core/domain/pack.h"

namespace trawl {

/// A tenth are of airfares, half of those with no hint in their URLs, and with forms up to three clicks deep. `pack`
/// lends the names of cities and airlines, whose popularity is drawn afresh and owes nothing to their order there.
std::vector<GeneratedSite> make_sites(const Pack& pack, int count, std::uint64_t seed);

}  // namespace trawl
