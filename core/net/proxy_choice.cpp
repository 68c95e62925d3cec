#include "core/net/proxy_choice.h"

#include <cstdlib>

#include "core/net/address.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

std::string variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  // As in curl, HTTP_PROXY is not read: under CGI a request can set it.
  if (!value && name != "http_proxy") value = std::getenv(to_upper(name).c_str());
  return value ? value : "";
}

}  // namespace

std::string proxy_for(const Url& url, const std::string& named) {
  if (!named.empty()) return named;
  auto proxy = variable(url.scheme + "_proxy");
  if (proxy.empty()) proxy = variable("all_proxy");
  if (proxy.empty() || is_private_host(url.host)) return "";
  const auto exceptions = to_lower(variable("no_proxy"));
  for (auto domain : split(exceptions, ", ")) {
    if (domain.starts_with('.')) domain.remove_prefix(1);
    if (domain == "*" || url.host == domain || url.host.ends_with('.' + std::string(domain))) return "";
  }
  return proxy;
}

}  // namespace trawl
