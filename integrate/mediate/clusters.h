#pragma once

#include "integrate/mediate/mapped_source.h"

namespace trawl {

/// Gives a mapping to every attribute that has none, by comparing the attributes of all the sources at once. One joins
/// a field that its likes have, or else a cluster, which is named after its commonest label. `pack` may be null.
void cluster_attributes(const Pack* pack, std::vector<MappedSource>& sources);

}  // namespace trawl
