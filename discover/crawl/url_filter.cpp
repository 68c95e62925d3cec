#include "discover/crawl/url_filter.h"

#include <algorithm>
#include <set>

#include "core/base/embedded.h"
#include "core/domain/yaml.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/percent.h"
#include "extract/explore/changing_links.h"

namespace trawl {
namespace {

std::unordered_set<std::string> set_at(const Yaml& root, const char* key) {
  const auto texts = root.at(key).texts();
  return {texts.begin(), texts.end()};
}

}  // namespace

UrlFilter::UrlFilter(const Pack& pack) : hints_(pack.url_hints) {
  const std::string path = "domains/shared/unrelated.yaml";
  const auto unrelated = Yaml::parse(embedded_file(path), path);
  unrelated_sites_ = set_at(unrelated, "sites");
  extensions_ = set_at(unrelated, "extensions");
  sessions_ = set_at(unrelated, "sessions");
}

bool UrlFilter::may_be_page(const Url& url) const {
  constexpr std::size_t longest_url = 1000;
  const auto dot = url.path.rfind('.');
  const bool is_file = dot != std::string::npos && extensions_.contains(to_lower(url.path.substr(dot + 1)));
  return !is_file && url.target().size() <= longest_url;
}

bool UrlFilter::passes(const Url& url) const {
  return may_be_page(url) && !unrelated_sites_.contains(site_of(url)) && !looks_changing(url);
}

bool UrlFilter::has_hint(const Url& url) const { return has_hint(url.host + url.path); }

bool UrlFilter::has_hint(std::string_view text) const {
  const auto lower = to_lower(text);
  return std::any_of(hints_.begin(), hints_.end(), [&](const std::string& hint) { return contains(lower, hint); });
}

Url UrlFilter::canonical(Url url) const {
  if (url.fragment && !url.fragment->starts_with('/') && !url.fragment->starts_with('!')) url.fragment.reset();
  const auto is_session = [&](std::string_view parameter) {
    constexpr std::size_t shortest_id = 8;
    const auto [name, value] = cut(parameter, '=');
    return name.starts_with("utm_") || (value.size() >= shortest_id && sessions_.contains(to_lower(name)));
  };
  if (const auto [path, parameter] = cut(url.path, ';'); is_session(parameter)) url.path.resize(path.size());
  if (!url.query) return url;
  auto parameters = split(*url.query, "&");
  if (std::erase_if(parameters, is_session) > 0) {
    url.query = parameters.empty() ? std::nullopt : std::optional(join(parameters, "&"));
  }
  return url;
}

std::string pattern_of(const Url& url) {
  std::string pattern;
  for (const auto segment : split(url.path, "/")) {
    const bool varies = std::any_of(segment.begin(), segment.end(), is_digit) || split(segment, "-_").size() > 2;
    pattern.append("/").append(varies ? "*" : segment);
  }
  std::set<std::string_view> names;
  for (const auto parameter : split(url.query ? *url.query : std::string_view(), "&")) {
    names.insert(cut(parameter, '=').first);
  }
  return pattern + '?' + join(names, "&");
}

bool is_dated(const Url& url) {
  static const RE2 date(
      R"((?i)(?:\D|^)(?:19|20)\d\d(?:[-/_](?:0?[1-9]|1[0-2])|(?:0[1-9]|1[0-2])(?:\d\d)?)(?:\D|$)|[?&](?:month|year|week|day|date)=)");
  return RE2::PartialMatch(url.target(), date);
}

}  // namespace trawl
