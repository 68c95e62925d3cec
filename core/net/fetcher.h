#pragma once

#include <map>
#include <unordered_map>

#include "core/net/pace.h"
#include "core/net/robots.h"
#include "core/net/transport.h"

namespace trawl {

/// Decides which policies a request meets.
enum class Purpose : std::uint8_t {
  page,      ///< A navigation or a submission: all of them.
  file,      ///< A sitemap or JSON: the same, and it need not be HTML.
  resource,  ///< A rendered page's script, style or XHR: all but the delay and retries.
  service,   ///< An API that the user named: the delay alone, at any address. Its caller pays for each try.
  robots,    ///< robots.txt itself.
};

/// The one door to the network. Whatever the web does comes back as a `Response`; only `Cancelled` is thrown.
/// For the loop's thread only.
class Fetcher {
 public:
  explicit Fetcher(FetchSettings settings) : settings_(std::move(settings)), transport_(settings_) {}

  using Guard = bool (*)(const Url&);

  /// Follows the redirects that `may_follow` allows, or all if it is null, and holds each hop to the policies.
  Task<Response> fetch(Request request, Purpose purpose = Purpose::page, Guard may_follow = nullptr);
  Task<Response> get(Url url, Purpose purpose = Purpose::page);

  /// Gives a redirect back as it is, for a caller that follows it itself.
  Task<Response> fetch_hop(const Request& request, Purpose purpose);

  /// Why a request for `url` would be dropped, if it would. It reads robots.txt if need be.
  Task<std::optional<Failure>> check(const Url& url);

  /// Those that the robots.txt of an origin names, once a request has been checked against it.
  std::vector<std::string> sitemaps(const Url& url) const;

  /// Sends the user's own `headers` with every request to the origin of `url`, and to no other.
  void add_headers(const Url& url, Headers headers) { own_headers_[url.origin()] = std::move(headers); }

  /// Whether a request was refused for `max_requests`.
  bool is_spent() const { return is_spent_; }

  Pace& pace(const std::string& site) { return site_state(site).pace; }
  CookieJar& cookies(const Url& url) { return site_state(site_of(url)).cookies; }
  const FetchSettings& settings() const { return settings_; }

  /// A request holds one while it is under way, so that with none a job stands still.
  Semaphore& workers() { return workers_; }

  /// For whoever watches the job: how many pages are known to be still to come, and how much of what it is after it
  /// has.
  long backlog = 0, yield = 0;

  /// Counts a page that the caller drops.
  void count_drop(std::string_view reason, long times = 1);

  /// Requests sent, retries, and drops by reason.
  const std::map<std::string, long>& counts() const { return counts_; }

 private:
  struct Robots {
    Semaphore gate{1};
    Clock::time_point expires;
    RobotsRules rules;
    std::optional<Failure> failure;
  };
  struct Site {
    explicit Site(const FetchSettings& settings) : pace(settings.delay, settings.longest_wait) {}
    Pace pace;
    CookieJar cookies;
  };

  Site& site_state(const std::string& site) { return sites_.try_emplace(site, settings_).first->second; }
  std::optional<Failure> check_host(const Url& url) const;
  Task<> refresh(Robots& robots, const Url& url);
  Task<Response> send_with_retries(const Request& request, Purpose purpose);
  Task<Response> send_in_turn(const Request& request, Purpose purpose);

  FetchSettings settings_;
  std::unordered_map<std::string, Site> sites_;
  std::unordered_map<std::string, Robots> robots_by_origin_;
  std::map<std::string, long> counts_;
  std::unordered_map<std::string, Headers> own_headers_;
  bool is_spent_ = false;
  Semaphore workers_{settings_.workers};
  Transport transport_;
};

}  // namespace trawl
