#pragma once

#include <memory>

#include "core/async/semaphore.h"
#include "core/async/workers.h"
#include "core/net/cookie_jar.h"
#include "core/net/http.h"
#include "core/net/settings.h"

namespace trawl {

class CurlMulti;

/// What holds for one exchange.
struct Terms {
  CookieJar* cookies = nullptr;
  bool allow_private = false;
  bool pages_only = false;  ///< Gives up on a successful answer that is no HTML.
  std::size_t max_bytes = 0;
  bool keep_first_bytes = false;  ///< Past `max_bytes`, cuts the body instead of failing.
};

/// Sends one request and reads its answer, under the address check and the limits of time and size. It follows
/// no redirect and knows nothing of manners: `Fetcher` does.
class Transport {
 public:
  explicit Transport(const FetchSettings& settings);
  ~Transport();

  Task<Response> exchange(const Request& request, const Terms& terms);

 private:
  const FetchSettings& settings_;
  std::string user_agent_;
  std::unique_ptr<CurlMulti> multi_;
  Semaphore connections_{256};
  Workers resolvers_{8};
};

/// The failure for a request that the address check turns down.
Response refuse_private(const Url& url);

}  // namespace trawl
