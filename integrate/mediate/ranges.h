#pragma once

#include "integrate/mediate/mapped_source.h"

namespace trawl {

/// The controls of a form that bound one value: the two ends of one attribute, two attributes, or one end alone.
struct FormRange {
  std::string label;                   ///< Without its "from" or "maximum".
  std::optional<Attribute> low, high;  ///< Each as an attribute that takes one date or number.
  std::size_t first = 0, last = 0;     ///< The places of its attributes in the schema.
  bool is_date = false;

  bool has(std::size_t attribute) const { return attribute == first || attribute == last; }
};

std::vector<FormRange> ranges_of(const Schema& schema);

/// The one that is mapped to `field`.
std::optional<FormRange> range_for(const MappedSource& source, const Field& field);

/// An option such as "$10 to $20", "Under 5,000" or "2015 and newer".
struct Band {
  const Control::Option* option;
  double least, most;  ///< Either may be infinite.
};

/// Nothing unless most of the control's options are such.
std::vector<Band> bands_of(const Control& control);

}  // namespace trawl
