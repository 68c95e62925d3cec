#include "core/net/fetcher.h"

#include <fmt/core.h>

#include "core/net/address.h"
#include "core/net/redirect.h"
#include "core/net/retry.h"
#include "core/net/scope.h"

namespace trawl {
namespace {

Response throttled(const Url& url, const Pace& pace) {
  const auto wait = std::chrono::ceil<std::chrono::minutes>(pace.ready_at() - Clock::now());
  return failed_response(url, Drop::throttled, fmt::format("the site asks us to stay away for {} min", wait.count()));
}

}  // namespace

Task<Response> Fetcher::get(Url url, Purpose purpose) { return fetch({.url = std::move(url)}, purpose); }

Task<Response> Fetcher::fetch(Request request, Purpose purpose, Guard may_follow) {
  const auto named_host = request.url.host;
  for (int hops = 0; hops <= most_redirects; ++hops) {
    // The user vouched for a service's own host, not for wherever it points.
    if (purpose == Purpose::service && request.url.host != named_host) purpose = Purpose::resource;
    auto response = co_await fetch_hop(request, purpose);
    if (!is_redirect(response)) co_return response;
    auto next = redirected(std::move(request), response);
    if (!next) {
      co_return failed_response(response.url, Drop::redirects, "it redirects to something that is no web address");
    }
    if (may_follow && !may_follow(next->url)) {
      co_return failed_response(response.url, Drop::redirects,
                                "it redirects to " + next->url.text() + ", which may change something");
    }
    request = std::move(*next);
  }
  co_return failed_response(request.url, Drop::redirects, fmt::format("more than {} redirects", most_redirects));
}

Task<Response> Fetcher::fetch_hop(const Request& request, Purpose purpose) {
  Response response{.url = request.url};
  if (purpose == Purpose::robots) {
    response.failure = check_host(request.url);
  } else if (purpose != Purpose::service) {
    response.failure = co_await check(request.url);
  }
  if (!response.failure) response = co_await send_with_retries(request, purpose);
  if (response.failure && purpose != Purpose::robots) {
    count_drop(drop_names[response.failure->reason]);
  }
  co_return response;
}

void Fetcher::count_drop(std::string_view reason, long times) {
  if (times > 0) counts_[fmt::format("dropped.{}", reason)] += times;
}

std::optional<Failure> Fetcher::check_host(const Url& url) const {
  if (!in_scope(url, settings_.only_hosts)) return Failure{Drop::out_of_scope, url.host + " is outside --only-hosts"};
  if (!settings_.allow_private && is_private_host(url.host)) return refuse_private(url).failure;
  return std::nullopt;
}

Task<std::optional<Failure>> Fetcher::check(const Url& url) {
  if (auto failure = check_host(url)) co_return failure;
  Robots& robots = robots_by_origin_[url.origin()];
  const auto permit = co_await robots.gate.acquire();
  if (robots.expires <= Clock::now()) co_await refresh(robots, url);
  if (robots.failure) co_return robots.failure;
  if (!robots_allow(robots.rules, url.target())) {
    co_return Failure{Drop::robots,
                      std::string(robots_refusal) + (robots_allow(robots.rules, url.path) ? url.target() : url.path)};
  }
  co_return std::nullopt;
}

std::vector<std::string> Fetcher::sitemaps(const Url& url) const {
  const auto robots = robots_by_origin_.find(url.origin());
  return robots == robots_by_origin_.end() ? std::vector<std::string>() : robots->second.rules.sitemaps;
}

// RFC 9309, 2.3.1: no file means no rules, but a server that cannot say forbids everything for now.
Task<> Fetcher::refresh(Robots& robots, const Url& url) {
  auto address = *resolve_url(url, "/robots.txt");
  const auto response = co_await get(std::move(address), Purpose::robots);
  robots.rules = response.ok() ? parse_robots(response.body, product_token) : RobotsRules();
  robots.failure = response.failure;
  if (robots.failure && robots.failure->reason == Drop::redirects) robots.failure.reset();
  if (response.status >= 500 || response.status == 429) {
    robots.failure = {Drop::connection, "robots.txt cannot be read: " + response.problem()};
  }
  robots.expires = Clock::now() + (robots.failure ? std::chrono::minutes(1) : std::chrono::hours(24));
  pace(site_of(url)).require_crawl_delay(robots.rules.crawl_delay);
}

Task<Response> Fetcher::send_with_retries(const Request& request, Purpose purpose) {
  for (int attempts = 1;; ++attempts) {
    auto response = co_await send_in_turn(request, purpose);
    if (purpose == Purpose::resource || purpose == Purpose::service || !worth_retrying(request, response, attempts)) {
      co_return response;
    }
    ++counts_[response.failure ? fmt::format("retried.{}", drop_names[response.failure->reason])
                               : fmt::format("retried.http_{}", response.status)];
    pace(site_of(request.url)).hold_until(Clock::now() + backoff(settings_.first_backoff, attempts));
  }
}

Task<Response> Fetcher::send_in_turn(const Request& request, Purpose purpose) {
  Site& site = site_state(site_of(request.url));
  std::optional<Pace::Turn> turn;
  Semaphore::Permit worker;
  if (purpose == Purpose::resource) {
    const bool free = co_await site.pace.sit_out_hold();
    if (!free) co_return throttled(request.url, site.pace);
  } else {
    auto taken = co_await site.pace.take_turn();
    if (!taken) co_return throttled(request.url, site.pace);
    turn.emplace(std::move(*taken));
    worker = co_await workers_.acquire();
  }
  const Terms terms{.cookies = &site.cookies,
                    .allow_private = settings_.allow_private || purpose == Purpose::service,
                    .pages_only = purpose == Purpose::page,
                    .max_bytes = purpose == Purpose::robots ? robots_bytes : settings_.max_bytes,
                    .keep_first_bytes = purpose == Purpose::robots};
  is_spent_ |= counts_["requests"] >= settings_.max_requests;
  if (is_spent_) co_return failed_response(request.url, Drop::budget, "the budget of requests is spent");
  ++counts_["requests"];
  auto sent = request;
  if (const auto own = own_headers_.find(request.url.origin()); own != own_headers_.end()) {
    for (const auto& pair : own->second) {
      remove_header(sent.headers, pair.first);
      sent.headers.push_back(pair);
    }
  }
  auto response = co_await transport_.exchange(sent, terms);
  if (const auto wait = retry_after(response, std::time(nullptr))) site.pace.hold_until(Clock::now() + *wait);
  co_return response;
}

}  // namespace trawl
