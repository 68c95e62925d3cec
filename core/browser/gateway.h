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

/// What a visit is doing, which decides what its page may send.
enum class Activity : std::uint8_t {
  loading,     ///< Anything but a navigation that is no GET, so that it cannot POST a form by itself.
  looking,     ///< Only its scripts' GETs. It cannot leave, and nothing that we click can write.
  submitting,  ///< Anything.
};

/// Answers the requests of one visit: the first page from what was already fetched, the rest through the `Fetcher`.
class Gateway {
 public:
  /// With no `fetcher`, as for a saved page, nothing but `first_page` exists.
  Gateway(Response first_page, Fetcher* fetcher, StaticCache& cache);

  Task<Response> answer(Request request);

  void begin(Activity activity);
  /// Call with a click or a keystroke, whose requests may be yet to come.
  void note_activity() { last_activity_ = Clock::now(); }

  /// The last request that was refused since then.
  const std::optional<Request>& refused() const { return refused_; }

  int open_requests() const { return open_requests_; }
  bool is_navigating() const { return open_navigations_ > 0; }
  Clock::time_point last_activity() const { return last_activity_; }

  /// The status with which the page at `url` came.
  int status_of(const Url& url) const;

  /// The first request to the page's own site that went wrong since `begin`, without its body. A script
  /// may well show "no results" for it.
  const std::optional<Response>& trouble() const { return trouble_; }

  /// What the page has fetched since `begin`, but for scripts and styles.
  const std::vector<Exchange>& exchanges() const { return exchanges_; }

 private:
  Task<Response> forward(Request request, bool is_navigation);
  bool allows(const Request& request, bool is_navigation) const;
  void take_cookies(Request& request);
  void share_cookies(Response& response);

  Response first_page_;
  Fetcher* fetcher_;
  StaticCache& cache_;
  bool first_page_served_ = false;
  Activity activity_ = Activity::loading;
  std::optional<Request> refused_;
  int open_requests_ = 0;
  int open_navigations_ = 0;
  int requests_ = 0;
  Clock::time_point last_activity_ = Clock::now();
  Semaphore few_at_once_{6};
  std::unordered_map<std::string, int> statuses_;
  std::set<std::string> known_cookies_;
  std::optional<Response> trouble_;
  std::vector<Exchange> exchanges_;
};

}  // namespace trawl
