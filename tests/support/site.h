#pragma once

#include "app/demo/practice_site.h"
#include "core/base/files.h"
#include "core/net/settings.h"

namespace trawl {

/// Serves `routes` by path, on every host, and 404 for the rest.
Handler routed(std::map<std::string, Handler> routes);

Handler markup(std::string body, int status = 200);
Handler redirect_to(std::string location, int status = 302);

/// The paths that `server` was asked for, but for robots.txt.
std::vector<std::string> paths_asked(const LocalServer& server);

Url url_at(const LocalServer& server, std::string_view target, std::string_view host = "127.0.0.1");

/// Loopback allowed, and no waiting.
FetchSettings quick_settings();

/// A self-signed certificate for 127.0.0.1, made in `folder`.
LocalServer::Certificate make_certificate(const TemporaryFolder& folder);

}  // namespace trawl
