#pragma once

#include <string>

#include "core/url/url.h"

namespace trawl {

/// The proxy for `url`, or "" to connect directly. One that the user `named` serves every URL. Otherwise
/// `http_proxy`, `https_proxy`, `all_proxy` and `no_proxy` decide, and hosts that are plainly private go direct.
///
/// libcurl would read those itself, but the address check has to know whether it sees the site or a proxy.
std::string proxy_for(const Url& url, const std::string& named);

}  // namespace trawl
