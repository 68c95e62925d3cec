#pragma once

#include "extract/schema/source.h"

namespace trawl {

/// The share of the attributes of `before` that `after` still has, by name or by label.
double share_kept(const Schema& before, const Schema& after);

/// What has changed, in words. Tokens, defaults and lists of dates change by themselves, and do not count.
std::vector<std::string> changes_between(const Source& before, const Source& after);

}  // namespace trawl
