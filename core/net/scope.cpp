#include "core/net/scope.h"

#include <fnmatch.h>

#include <algorithm>

namespace trawl {

bool in_scope(const Url& url, std::span<const std::string> globs) {
  if (globs.empty()) return true;
  const auto with_port = url.host + ':' + std::to_string(url.port);
  return std::any_of(globs.begin(), globs.end(), [&](const std::string& glob) {
    return glob == url.host || fnmatch(glob.c_str(), url.host.c_str(), FNM_CASEFOLD) == 0 ||
           fnmatch(glob.c_str(), with_port.c_str(), FNM_CASEFOLD) == 0;
  });
}

}  // namespace trawl
