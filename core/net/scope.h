#pragma once

#include <span>
#include <string>

#include "core/url/url.h"

namespace trawl {

/// Whether a glob matches the host of `url`, with or without its port. With no globs, all hosts are in scope.
bool in_scope(const Url& url, std::span<const std::string> globs);

}  // namespace trawl
