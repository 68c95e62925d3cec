#pragma once

#include <set>
#include <unordered_map>

#include "core/net/fetcher.h"

namespace trawl {

/// Scripts and styles, kept for the run so that a site sends each once.
class StaticCache {
 public:
  const Response* find(const Request& request) const;
  void offer(const Request& request, const Response& response);

 private:
  std::unordered_map<std::string, Response> by_url_;
  std::size_t bytes_ = 0;
};

/// How a page may be left, or a frame loaded.
enum class Leaving : std::uint8_t { never, by_get, by_any };

/// Answers the requests of one visit: the first page from what was already fetched, the rest through the `Fetcher`.
class Gateway {
 public:
  /// With no `fetcher`, as for a saved page, nothing but `first_page` exists.
  Gateway(Response first_page, Fetcher* fetcher, StaticCache& cache);

  Task<Response> answer(Request request);

  /// Call before a click. At first a page may leave by GET, and so cannot POST a form by itself.
  void begin_action(Leaving leaving);

  /// The last navigation that was refused since then.
  const std::optional<Request>& refused() const { return refused_; }

  int open_requests() const { return open_requests_; }
  bool is_navigating() const { return open_navigations_ > 0; }
  Clock::time_point last_activity() const { return last_activity_; }

  /// The status with which the page at `url` came.
  int status_of(const Url& url) const;

  /// The first request to the page's own site that went wrong since `begin_action`, without its body. A script
  /// may well show "no results" for it.
  const std::optional<Response>& trouble() const { return trouble_; }

 private:
  Task<Response> forward(Request request, bool is_navigation);
  void take_cookies(Request& request);
  void share_cookies(Response& response);

  Response first_page_;
  Fetcher* fetcher_;
  StaticCache& cache_;
  bool first_page_served_ = false;
  Leaving leaving_ = Leaving::by_get;
  std::optional<Request> refused_;
  int open_requests_ = 0;
  int open_navigations_ = 0;
  int requests_ = 0;
  Clock::time_point last_activity_ = Clock::now();
  Semaphore few_at_once_{6};
  std::unordered_map<std::string, int> statuses_;
  std::set<std::string> known_cookies_;
  std::optional<Response> trouble_;
};

}  // namespace trawl
