#pragma once

#include "extract/records/matches.h"

namespace trawl {

struct Price {
  const Match* amount = nullptr;
  std::optional<Value> variant;  ///< The value of the pack's `priced_by` field that it is for, if it names one.
};

/// Picks a record's price from among its amounts: a total before the one that is headed as the price, and that before
/// the first. A record that prices several variants, such as cabins, has one for each.
std::vector<Price> choose_prices(const Pack& pack, const std::vector<Match>& matches);

/// The currency that a page's text says all its prices are in; or "".
std::string stated_currency(std::string_view text);

}  // namespace trawl
