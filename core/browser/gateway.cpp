#include "core/browser/gateway.h"

#include "core/base/scope_exit.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr int most_requests = 500;
constexpr std::size_t most_exchanges = 20;

/// "No content" leaves the browser on the page that it has, where an error would replace it.
Response refusal(const Url& url, bool is_navigation) { return {.url = url, .status = is_navigation ? 204 : 404}; }

bool is_static(const Response& response) {
  const auto type = media_type(header(response.headers, "Content-Type"));
  return type == "text/css" || type.ends_with("script");
}

}  // namespace

const Response* StaticCache::find(const Request& request) const {
  const auto found = by_url_.find(request.url.text());
  return request.method == "GET" && found != by_url_.end() ? &found->second : nullptr;
}

void StaticCache::offer(const Request& request, const Response& response) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  const auto control = to_lower(header(response.headers, "Cache-Control"));
  // A script with a query may be an answer to it, and one asked for across origins is good for that origin only.
  if (request.method != "GET" || response.status != 200 || !is_static(response) || contains(control, "no-") ||
      contains(request.url.query.value_or(""), "&") || !header(request.headers, "Origin").empty()) {
    return;
  }
  if (bytes_ > most_bytes) {
    by_url_.clear();
    bytes_ = 0;
  }
  bytes_ += response.body.size();
  by_url_.emplace(request.url.text(), response);
}

Gateway::Gateway(Response first_page, Fetcher* fetcher, StaticCache& cache)
    : first_page_(std::move(first_page)), fetcher_(fetcher), cache_(cache) {}

bool Gateway::allows(const Request& request, bool is_navigation) const {
  const bool only_reads = request.method == "GET" || request.method == "HEAD" || request.method == "OPTIONS";
  if (activity_ == Activity::looking) return only_reads && !is_navigation;
  return only_reads || !is_navigation || activity_ == Activity::submitting;
}

void Gateway::begin(Activity activity) {
  activity_ = activity;
  requests_ = 0;
  trouble_.reset();
  refused_.reset();
  exchanges_.clear();
  last_activity_ = Clock::now();
}

int Gateway::status_of(const Url& url) const {
  const auto found = statuses_.find(url.without_fragment().text());
  return found == statuses_.end() ? first_page_.status : found->second;
}

Task<Response> Gateway::answer(Request request) {
  // Chromium sends this header with navigations and with nothing else.
  const bool is_navigation = !header(request.headers, "Upgrade-Insecure-Requests").empty();
  ++open_requests_;
  open_navigations_ += is_navigation;
  const ScopeExit finished([&] {
    --open_requests_;
    open_navigations_ -= is_navigation;
    last_activity_ = Clock::now();
  });

  Response response;
  if (is_navigation && request.url.host == first_page_.url.host && !std::exchange(first_page_served_, true)) {
    response = first_page_;
  } else if (!fetcher_ || ++requests_ > most_requests || !allows(request, is_navigation)) {
    if (is_navigation || request.method != "GET") refused_ = request;
    co_return refusal(request.url, is_navigation);
  } else {
    response = co_await forward(std::move(request), is_navigation);
  }
  if (is_navigation && response.failure) co_return refusal(response.url, true);
  if (is_navigation) statuses_[response.url.without_fragment().text()] = response.status;
  share_cookies(response);
  co_return response;
}

Task<Response> Gateway::forward(Request request, bool is_navigation) {
  take_cookies(request);
  if (const auto* cached = cache_.find(request)) co_return *cached;
  const auto permit = co_await few_at_once_.acquire();
  const Purpose purpose = is_navigation ? Purpose::page : Purpose::resource;
  auto response = co_await fetcher_->fetch_hop(request, purpose);
  cache_.offer(request, response);
  if (response.ok() && !is_static(response) && exchanges_.size() < most_exchanges) {
    exchanges_.push_back({request, response});
  }
  const bool is_decoration = request.url.path.ends_with(".js") || request.url.path.ends_with(".css");
  if ((response.failure || response.status >= 400) && !trouble_ && !is_decoration &&
      site_of(request.url) == site_of(first_page_.url)) {
    trouble_ = {.url = response.url, .failure = response.failure, .status = response.status};
  }
  co_return response;
}

// libcurl's jar is the one that counts. The browser is shown what scripts may read, and whatever it then sends that
// it was never shown, a script has set.
void Gateway::take_cookies(Request& request) {
  for (const auto piece : split(header(request.headers, "Cookie"), ";")) {
    const auto [name, value] = cut(trim(piece), '=');
    if (known_cookies_.insert(site_of(request.url) + ' ' + std::string(trim(piece))).second) {
      fetcher_->cookies(request.url).keep_from_script(request.url, name, value);
    }
  }
  remove_header(request.headers, "Cookie");
}

void Gateway::share_cookies(Response& response) {
  remove_header(response.headers, "Set-Cookie");
  if (!fetcher_) return;
  for (auto& cookie : fetcher_->cookies(response.url).readable_by_scripts(response.url)) {
    if (known_cookies_.insert(site_of(response.url) + ' ' + std::string(cut(cookie, ';').first)).second) {
      response.headers.emplace_back("Set-Cookie", std::move(cookie));
    }
  }
}

}  // namespace trawl
