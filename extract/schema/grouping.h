#pragma once

#include "extract/schema/captions.h"
#include "extract/schema/element.h"

namespace trawl {

/// Joins neighbours that are the parts of one date. It comes before labelling, so that the date gets the caption.
std::vector<Element> group_dates(std::vector<Element> elements);

/// Joins the ends of a range, and a control that has no label to the one beside it.
std::vector<Element> group_companions(const Document& page, const Captions& captions, std::vector<Element> elements);

}  // namespace trawl
