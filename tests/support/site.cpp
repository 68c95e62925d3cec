#include "tests/support/site.h"

#include "tests/support/program.h"

namespace trawl {

Handler routed(std::map<std::string, Handler> routes) {
  return [routes = std::move(routes)](const Call& call) {
    const auto route = routes.find(call.path);
    return route == routes.end() ? Served{"not found", 404} : route->second(call);
  };
}

Handler markup(std::string body, int status) { return fixed({std::move(body), status}); }

Handler redirect_to(std::string location, int status) {
  return fixed({.status = status, .headers = {{"Location", std::move(location)}}});
}

std::vector<std::string> paths_asked(const LocalServer& server) {
  std::vector<std::string> paths;
  for (const auto& call : server.log()) {
    if (call.path != "/robots.txt") paths.push_back(call.path);
  }
  return paths;
}

Url url_at(const LocalServer& server, std::string_view target, std::string_view host) {
  return *parse_url(server.origin(host).append(target));
}

FetchSettings quick_settings() { return {.delay = {}, .first_backoff = Duration(4), .allow_private = true}; }

LocalServer::Certificate make_certificate(const TemporaryFolder& folder) {
  LocalServer::Certificate made{folder.path() / "certificate.pem", folder.path() / "key.pem"};
  Running({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj",
           "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-out", made.certificate_file, "-keyout",
           made.key_file})
      .finish();
  return made;
}

}  // namespace trawl
