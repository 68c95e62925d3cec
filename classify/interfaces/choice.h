#pragma once

#include "classify/interfaces/interfaces.h"

namespace trawl {

/// Of a page that the user names: form `form_index`, or else the search with the best `fit`, and of those the fullest.
/// Throws an `Error` that says why if it has none that may be submitted.
const Interface& choose_search(const InterfacePage& read, const std::string& url, std::optional<int> form_index,
                               const std::function<double(const Interface&)>& fit);

}  // namespace trawl
