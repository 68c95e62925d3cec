#include "core/net/cookie_jar.h"

#include <curl/curl.h>
#include <fmt/core.h>

#include "core/base/handle.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

/// A line of libcurl's cookie list, in the Netscape format.
struct Cookie {
  std::string domain, subdomains, path, secure, expires, name, value;
  bool http_only = false;
};

Handle<CURL, curl_easy_cleanup> open_jar(void* share) {
  Handle<CURL, curl_easy_cleanup> jar(curl_easy_init());
  curl_easy_setopt(jar.get(), CURLOPT_SHARE, share);
  return jar;
}

std::vector<Cookie> cookies_for_host(void* share, const std::string& host) {
  curl_slist* first = nullptr;
  curl_easy_getinfo(open_jar(share).get(), CURLINFO_COOKIELIST, &first);
  const Handle<curl_slist, curl_slist_free_all> lines(first);
  std::vector<Cookie> cookies;
  for (const curl_slist* line = first; line; line = line->next) {
    constexpr std::string_view http_only_mark = "#HttpOnly_";
    std::string_view rest = line->data;
    Cookie cookie{.http_only = rest.starts_with(http_only_mark)};
    if (cookie.http_only) rest.remove_prefix(http_only_mark.size());
    for (auto* part : {&cookie.domain, &cookie.subdomains, &cookie.path, &cookie.secure, &cookie.expires, &cookie.name,
                       &cookie.value}) {
      std::tie(*part, rest) = cut(rest, '\t');
    }
    if (cookie.domain.starts_with('.') ? ('.' + host).ends_with(cookie.domain) : host == cookie.domain) {
      cookies.push_back(std::move(cookie));
    }
  }
  return cookies;
}

}  // namespace

CookieJar::CookieJar() : share_(curl_share_init(), Releaser<curl_share_cleanup>()) {
  curl_share_setopt(share(), CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE);
}

std::vector<std::string> CookieJar::readable_by_scripts(const Url& url) const {
  std::vector<std::string> readable;
  for (const auto& cookie : cookies_for_host(share(), url.host)) {
    if (cookie.http_only || (cookie.secure == "TRUE" && url.scheme != "https")) continue;
    readable.push_back(fmt::format("{}={}; Path={}{}", cookie.name, cookie.value, cookie.path,
                                   cookie.secure == "TRUE" ? "; Secure" : ""));
  }
  return readable;
}

void CookieJar::keep_from_script(const Url& url, std::string_view name, std::string_view value) {
  Cookie kept{url.host, "FALSE", "/", url.scheme == "https" ? "TRUE" : "FALSE", "0"};
  for (const auto& cookie : cookies_for_host(share(), url.host)) {
    if (cookie.name != name) continue;
    if (cookie.http_only) return;
    kept = cookie;
  }
  const auto line = fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}", kept.domain, kept.subdomains, kept.path, kept.secure,
                                kept.expires, name, value);
  curl_easy_setopt(open_jar(share()).get(), CURLOPT_COOKIELIST, line.c_str());
}

}  // namespace trawl
