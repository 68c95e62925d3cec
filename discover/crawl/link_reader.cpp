#include "discover/crawl/link_reader.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/percent.h"
#include "core/url/wording.h"
#include "discover/crawl/link_model.h"
#include "extract/explore/changing_links.h"

namespace trawl {
namespace {

constexpr int deepest_click = 3;
constexpr std::size_t most_leads_from_page = 150;
constexpr std::size_t most_links_read = 5000;
constexpr std::size_t most_sitemaps = 3;
constexpr double least_topic = 0.2;
constexpr std::size_t is_keyword = 0, is_unlike = 1;

/// Where a link such as `/out?url=https://…` leads.
Url destination_of(const Url& url) {
  for (const auto parameter : split(url.query ? *url.query : std::string_view(), "&")) {
    if (auto inner = parse_url(percent_decode(cut(parameter, '=').second))) return *inner;
  }
  return url;
}

/// From its last segment that has a name: `/search/help` is about help, and `/search/index.php` about searching.
Url own_part_of(Url url) {
  static const RE2 last_name(R"((?i)(/[^/]*?(?:/(?:\d*|(?:index|default|home)[^/]*))*)$)");
  RE2::PartialMatch(std::string(url.path), last_name, &url.path);
  return url;
}

std::vector<Lead> the_best(std::vector<Lead> leads) {
  if (leads.size() <= most_leads_from_page) return leads;
  static const LinkModel untrained;
  std::multimap<double, Lead*, std::greater<>> by_chance;
  for (auto& lead : leads) by_chance.emplace(untrained.chance(link_features(lead.clues, lead.depth)), &lead);
  std::vector<Lead> best;
  for (auto next = by_chance.begin(); best.size() < most_leads_from_page; ++next) {
    best.push_back(std::move(*next->second));
  }
  return best;
}

}  // namespace

LinkReader::LinkReader(const Pack& pack) : filter_(pack) {
  for (const auto& phrase : pack.keywords) topics_.add(phrase, is_keyword);
  for (const auto& phrase : in_all_languages(pack.feature_words)) topics_.add(phrase, is_keyword);
  for (const auto& phrase : pack.unlike) topics_.add(phrase, is_unlike);
}

std::string LinkReader::clues_of(const Url& url, std::string_view caption) const {
  constexpr std::size_t most_terms = 8;
  caption = caption.substr(0, 300);
  const auto in_caption = terms(caption);
  const auto in_url = terms(wording_of(own_part_of(url)));
  std::string clues;
  for (const auto* said : {&in_caption, &in_url}) {
    for (const auto& term : std::span(*said).first(std::min(said->size(), most_terms))) {
      if (!is_digit(term.front()) && term.size() < 20) clues.append(said == &in_url ? " /" : " ").append(term);
    }
    for (const auto& match : topics_.find(*said)) {
      add_clue(clues, match.id == is_keyword ? clue::keyword : clue::unlike);
    }
    add_clue(clues, clue::search, !lexicon("link_search").find(*said).empty());
    add_clue(clues, clue::advanced, !lexicon("link_advanced").find(*said).empty());
    add_clue(clues, clue::side, !lexicon("link_side").find(*said).empty());
  }
  add_clue(clues, clue::hint, filter_.has_hint(caption) || filter_.has_hint(own_part_of(url).path));
  add_clue(clues, clue::wordy,
           in_caption.size() > (has_chinese(caption) ? 10 : 5) || (caption.empty() && in_url.size() > 5));
  add_clue(clues, clue::directory, !lexicon("link_directory").find(in_caption).empty());
  add_clue(clues, clue::language, lexicon("link_language").include(caption));
  add_clue(clues, clue::query, url.query.has_value());
  add_clue(clues, clue::dated, is_dated(url));
  return clues;
}

std::vector<Lead> LinkReader::entrances(const Url& url, std::string_view mark_of_url) const {
  const auto site = site_of(url);
  std::vector<Lead> leads{{site, filter_.canonical(url).text(), "", 0, std::string(mark_of_url)},
                          {site, resolve_url(url, "/")->text(), "", 0, std::string(clue::home)}};
  add_clue(leads.front().clues, clue::hint, filter_.has_hint(url));
  if (url.host.ends_with('.' + site) && url.host != "www." + site && mark_of_url == clue::hit) {
    const Url main{.scheme = url.scheme, .host = site, .port = url.port};
    leads.push_back({site, main.text(), leads.front().url, 0, std::string(clue::hint)});
  }
  return leads;
}

std::vector<Lead> LinkReader::leads_on(const Document& page, const std::vector<Link>& links, const Lead& from) const {
  const auto site = site_of(*page.url());
  const auto own_url = filter_.canonical(*page.url());
  const auto said = [&](std::string_view clue) { return has_clue(from.clues, clue); };
  // One URL may be linked twice, by a word and by a bare icon.
  std::set<std::string> changing;
  const auto some_links = std::span(links).first(std::min(links.size(), most_links_read));
  for (const auto& link : some_links) {
    if (looks_changing(page, link)) changing.insert(filter_.canonical(link.url).text());
  }
  std::vector<Lead> leads;
  std::set<std::pair<std::string, std::string_view>> seen;
  for (const auto& link : some_links) {
    const auto url = filter_.canonical(link.url);
    const bool is_own = site_of(url) == site;
    // Another site's frame is read, and leads no further than its own frames.
    if (!link.is_frame && (!is_own || said(clue::foreign) || site_of(destination_of(url)) != site)) continue;
    if (url == own_url || !seen.emplace(url.text(), link.caption).second) continue;
    if (changing.contains(url.text()) || !filter_.passes(url)) continue;
    Lead lead{from.site, url.text(), from.url, from.depth + !link.is_frame, clues_of(url, link.caption)};
    if (lead.depth > deepest_click + has_clue(lead.clues, clue::search)) continue;
    add_clue(lead.clues, clue::frame, link.is_frame);
    add_clue(lead.clues, clue::foreign, !is_own || said(clue::foreign));
    leads.push_back(std::move(lead));
  }
  return the_best(std::move(leads));
}

std::vector<Lead> LinkReader::sitemap_leads(const Url& url, const std::vector<std::string>& named, const Lead& from) {
  std::vector<Lead> leads;
  for (const auto& address : named) {
    const auto sitemap = resolve_url(url, address);
    if (sitemap && leads.size() < most_sitemaps) {
      leads.push_back({from.site, sitemap->text(), from.url, 0, std::string(clue::sitemap)});
    }
  }
  if (leads.empty()) {
    leads.push_back({from.site, resolve_url(url, "/sitemap.xml")->text(), from.url, 0, std::string(clue::sitemap)});
    add_clue(leads.back().clues, clue::guess);
  }
  return leads;
}

std::vector<Lead> LinkReader::leads_in(const Sitemap& sitemap, const Lead& from) const {
  const auto site = site_of(*parse_url(from.url));
  std::vector<Lead> leads;
  // A search page is near the top of its site, and a large map is mostly records.
  std::vector<const Url*> urls;
  urls.reserve(sitemap.urls.size());
  for (const auto& url : sitemap.urls) urls.push_back(&url);
  std::stable_sort(urls.begin(), urls.end(), [](auto* a, auto* b) { return a->target().size() < b->target().size(); });
  urls.resize(std::min(urls.size(), sitemap.is_index ? most_sitemaps : most_links_read));
  for (const Url* url : urls) {
    const auto own_site = site_of(*url);
    if ((own_site != site && own_site != from.site) || (!sitemap.is_index && !filter_.passes(*url))) continue;
    leads.push_back({from.site, filter_.canonical(*url).text(), from.url, !sitemap.is_index,
                     sitemap.is_index ? "" : clues_of(*url, "")});
    add_clue(leads.back().clues, sitemap.is_index ? clue::sitemap : clue::mapped);
    // A link to it replaces this lead, so what stays is a main page that the menus leave out.
    add_clue(leads.back().clues, clue::orphan,
             !sitemap.is_index && split(url->path, "/").size() == 1 && split(url->path, "/-_").size() <= 2);
  }
  return the_best(std::move(leads));
}

std::vector<Link> LinkReader::to_other_sites(const Document& page, const std::vector<Link>& links) const {
  const auto own_site = page.url() ? site_of(*page.url()) : "";
  std::set<std::string> sites{own_site};
  std::vector<Link> others;
  for (const auto& link : links) {
    auto url = site_of(link.url) == own_site ? destination_of(link.url) : link.url;
    if (link.is_frame || sites.contains(site_of(url)) || !filter_.passes(url) || looks_changing(page, link)) continue;
    sites.insert(site_of(url));
    others.push_back({link.node, std::move(url), link.caption});
  }
  return others;
}

std::vector<Url> LinkReader::sites_listed_on(const Document& page, const std::vector<Link>& links,
                                             const Lead& from) const {
  constexpr std::size_t least_of_list = 4;
  constexpr std::size_t most_listed = 1000;
  if (has_clue(from.clues, clue::foreign) || (from.topic < least_topic && !has_clue(from.clues, clue::named))) {
    return {};
  }
  const auto others = to_other_sites(page, links);
  const auto is_telling = [&](const Link& link) {
    const auto clues = clues_of(link.url, link.caption);
    return has_clue(clues, clue::search) || has_clue(clues, clue::keyword) ||
           lexicon("link_to_site").occur_in(link.caption);
  };
  std::vector<Url> listed;
  for (const auto& link : std::span(others).first(std::min(others.size(), most_listed))) {
    if (others.size() >= least_of_list || is_telling(link)) listed.push_back(link.url);
  }
  return listed;
}

}  // namespace trawl
