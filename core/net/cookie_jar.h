#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/url/url.h"

namespace trawl {

/// One site's cookies, kept by libcurl for the run.
class CookieJar {
 public:
  CookieJar();

  /// The `CURLSH` for a transfer that uses this jar.
  void* share() const { return share_.get(); }

  /// The cookies that a script at `url` may read, each as the value of a `Set-Cookie` header.
  std::vector<std::string> readable_by_scripts(const Url& url) const;

  /// Keeps a cookie that a script at `url` has set, in the place of any readable one of that name.
  void keep_from_script(const Url& url, std::string_view name, std::string_view value);

 private:
  std::shared_ptr<void> share_;
};

}  // namespace trawl
