#include "bench/discovery/baselines.h"

#include <algorithm>
#include <climits>
#include <set>

#include "bench/web/chance.h"
#include "discover/words/query_words.h"

namespace trawl {
namespace {

Curve ask_in_order(const GeneratedWeb& web, const std::vector<QueryWords>& order, bool pages_on, std::size_t goal) {
  Curve curve;
  std::set<const GeneratedSite*> seen;
  long queries = 0;
  const auto see = [&](const GeneratedSite* site) {
    if (site && seen.insert(site).second && site->trade == Trade::airfares) curve.push_back(queries);
  };
  for (const auto& words : order) {
    for (int page = 1; curve.size() < goal; ++page) {
      ++queries;
      const auto known = seen.size();
      for (const auto& hit : web.index().search(words.text(), page)) {
        see(hit.site);
        for (const auto& link : hit.site->pages.at("/").links) see(web.site(link.target));
      }
      if (!pages_on || seen.size() == known) break;
    }
  }
  return curve;
}

Curve crawl_from(const GeneratedWeb& web, std::span<const std::vector<TextIndex::Hit>> hits) {
  struct Step {
    const GeneratedSite* site;
    std::string target;
    int depth;
  };
  std::deque<Step> queue;
  std::set<std::pair<const GeneratedSite*, std::string>> queued;
  const auto add = [&](const Step& step, bool is_next) {
    if (step.depth <= 3 && queued.emplace(step.site, step.target).second) {
      queue.insert(is_next ? queue.begin() : queue.end(), step);
    }
  };
  for (const auto& page_of_hits : hits) {
    for (const auto& [site, path] : page_of_hits) {
      for (const auto& target : {path, std::string("/")}) add({site, target, 0}, false);
    }
  }
  Curve curve;
  std::set<const GeneratedSite*> finished;
  for (long pages = 0; !queue.empty();) {
    const auto [site, target, depth] = queue.front();
    queue.pop_front();
    const auto page = finished.contains(site) ? std::nullopt : GeneratedWeb::page_at(*site, target);
    if (!page) continue;
    ++pages;
    if (page->has_interface && finished.insert(site).second) curve.push_back(pages);
    for (const auto* links : {&site->menu, &page->links}) {
      for (const auto& link : *links) {
        const auto* other = web.site(link.target);
        add(other ? Step{other, "/", 0} : Step{site, link.target, depth + !link.is_frame}, other || link.is_frame);
      }
    }
  }
  return curve;
}

}  // namespace

long cost_of(const Curve& curve, std::size_t goal) { return curve.size() < goal ? LONG_MAX : curve[goal - 1]; }

Curve random_words(const GeneratedWeb& web, const Pack& pack, std::size_t goal) {
  std::vector<Curve> curves;
  const auto is_cheaper = [&](const Curve& a, const Curve& b) { return cost_of(a, goal) < cost_of(b, goal); };
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    auto order = query_words(pack);
    Chance(seed).shuffle(order);
    curves.push_back(std::min(ask_in_order(web, order, false, goal), ask_in_order(web, order, true, goal), is_cheaper));
  }
  std::sort(curves.begin(), curves.end(), is_cheaper);
  return curves[curves.size() / 2];
}

Curve breadth_first(const GeneratedWeb& web, const std::vector<std::vector<TextIndex::Hit>>& hits, std::size_t goal) {
  std::size_t too_few = 0;
  std::size_t enough = hits.size();
  while (too_few + 1 < enough) {
    const auto middle = (too_few + enough) / 2;
    (crawl_from(web, std::span(hits).first(middle)).size() < goal ? too_few : enough) = middle;
  }
  return crawl_from(web, std::span(hits).first(enough));
}

}  // namespace trawl
