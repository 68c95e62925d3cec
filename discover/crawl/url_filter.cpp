#include "discover/crawl/url_filter.h"

#include <algorithm>

#include "core/base/embedded.h"
#include "core/domain/lexicon.h"
#include "core/domain/yaml.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

std::string words_of(const Url& url) { return split_identifier(percent_decode(url.target())); }

}  // namespace

UrlFilter::UrlFilter(const Pack& pack) : hints_(pack.url_hints), keywords_(pack.keywords), unlike_(pack.unlike) {
  const std::string path = "domains/shared/unrelated.yaml";
  const auto unrelated = Yaml::parse(embedded_file(path), path);
  unrelated_sites_ = unrelated.at("sites").texts();
  extensions_ = unrelated.at("extensions").texts();
}

bool UrlFilter::has_hint(const Url& url) const {
  const auto text = to_lower(url.host + url.path);
  return std::any_of(hints_.begin(), hints_.end(), [&](const std::string& hint) { return contains(text, hint); });
}

bool UrlFilter::is_file(const Url& url) const {
  const auto extension = to_lower(url.path.substr(url.path.find_last_of("./") + 1));
  return url.path.ends_with('.' + url.path.substr(url.path.size() - extension.size())) &&
         std::count(extensions_.begin(), extensions_.end(), extension) > 0;
}

std::optional<double> UrlFilter::priority_of_hit(const Url& url) const {
  if (is_file(url) || std::count(unrelated_sites_.begin(), unrelated_sites_.end(), site_of(url)) > 0 ||
      lexicon("changing_link").occur_in(words_of(url))) {
    return std::nullopt;
  }
  return promising + has_hint(url);
}

std::optional<double> UrlFilter::priority_of_link(const Link& link, int depth) const {
  constexpr std::size_t longest_url = 1000;
  if (is_file(link.url) || link.url.target().size() > longest_url) return std::nullopt;
  const auto said = terms(link.caption + " | " + words_of(link.url));
  const auto says = [&](const Phrases& phrases) { return !phrases.find(said).empty(); };
  if (says(lexicon("changing_link"))) return std::nullopt;
  return 1 + 1.4 * says(lexicon("search_link")) + 0.6 * says(keywords_) + link.is_frame - says(unlike_) -
         1.5 * says(lexicon("side_link")) - 0.2 * depth - 0.3 * link.url.query.has_value();
}

}  // namespace trawl
