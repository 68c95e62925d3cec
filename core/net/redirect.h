#pragma once

#include <optional>

#include "core/net/http.h"

namespace trawl {

inline constexpr int most_redirects = 10;

bool is_redirect(const Response& response);

/// https://fetch.spec.whatwg.org/#http-redirect-fetch: the request that follows a redirect. Nothing if it
/// leads to no `http` or `https` URL. Headers meant for one origin do not go on to another.
std::optional<Request> redirected(Request request, const Response& response);

}  // namespace trawl
