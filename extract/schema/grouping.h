#pragma once

#include "extract/schema/element.h"

namespace trawl {

/// Joins elements into labelled attributes, with each control's role.
///
/// Neighbours whose DOM paths part below those of the elements around them are pre-clustered. That, and their other
/// traits, sum to a GroupWeight, and they are joined where it is positive.
std::vector<Attribute> group_into_attributes(Captions& captions, std::vector<Element> elements);

}  // namespace trawl
