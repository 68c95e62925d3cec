#pragma once

#include "extract/schema/captions.h"
#include "extract/schema/element.h"

namespace trawl {

/// Gives each element that has no label the best caption still free, or else what its own attributes say.
void label_elements(const Document& page, Captions& captions, std::vector<Element>& elements);

}  // namespace trawl
