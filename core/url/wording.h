#pragma once

#include "core/url/url.h"

namespace trawl {

/// Without the long runs of mixed letters and digits that session ids are, under whatever name.
std::string without_tokens(std::string_view address);

/// The words of a URL's path and query.
std::string wording_of(const Url& url);

}  // namespace trawl
