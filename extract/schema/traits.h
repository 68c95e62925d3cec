#pragma once

#include "extract/schema/captions.h"
#include "extract/schema/schema.h"

namespace trawl {

/// Reads each attribute's value type, format, unit and use, whether it is required or concealed, and which other's
/// choice it waits for.
void read_traits(const Captions& captions, std::vector<Attribute>& attributes);

}  // namespace trawl
