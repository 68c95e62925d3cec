#pragma once

#include "core/domain/pack.h"
#include "core/store/record_rows.h"

namespace trawl {

/// Equal for observations of one thing: those that agree on the pack's key, and on what it keeps apart. One that
/// lacks part of the key merges with no other source's. Listed values are compared by their usual names, and `asked`
/// stands in for those that are not shown: so a flight "from Beijing" is the one from PEK with the same number.
std::string identity_of(const Pack& pack, const Observation& observation, const Fields& asked = {});

struct MergedRecord {
  Fields fields;
  std::vector<Observation> offers;  ///< Cheapest first.
};

/// The currency in which most observations are priced; "" if none is.
std::string commonest_currency(const std::vector<Observation>& observations);

/// Makes one record of the observations that the store filed together, and sorts the records in the pack's order.
/// A field takes the value that most sources give, but money and `url` come from the cheapest offer. Amounts are
/// compared within one currency only: `currency` first, and then each of the others.
std::vector<MergedRecord> merge_observations(const Pack& pack, std::vector<Observation> observations,
                                             const std::string& currency);

}  // namespace trawl
