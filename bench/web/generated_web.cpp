#include "bench/web/generated_web.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bench/web/site_maker.h"
#include "core/base/hash.h"
#include "core/text/ascii.h"

namespace trawl {

GeneratedWeb::GeneratedWeb(const Pack& pack, int sites, std::uint64_t seed)
    : sites_(make_sites(pack, sites, seed)), index_(sites_) {
  for (const auto& site : sites_) by_host_[site.host] = &site;
  server_.emplace([this](const Call& call) { return answer(call); });
}

const GeneratedSite* GeneratedWeb::site(const std::string& host) const {
  const auto found = by_host_.find(host);
  return found == by_host_.end() ? nullptr : found->second;
}

Traffic GeneratedWeb::take_traffic() {
  const std::lock_guard lock(mutex_);
  return std::exchange(traffic_, {});
}

std::optional<GeneratedPage> GeneratedWeb::page_at(const GeneratedSite& site, const std::string& target) {
  const auto [path, query] = cut(target, '?');
  if (path == "/calendar") {
    const int month = to_number<int>(cut(cut(query, '&').first, '=').second).value_or(0);
    GeneratedPage calendar{"Calendar"};
    for (int step = -3; step <= 3; ++step) {
      calendar.links.push_back(
          {fmt::format("/calendar?month={}", month + step), std::to_string((month + step) % 12 + 1)});
    }
    return calendar;
  }
  const auto page = site.pages.find(std::string(path));
  return page == site.pages.end() ? std::nullopt : std::optional(page->second);
}

std::string GeneratedWeb::markup_of(const GeneratedSite& site, const GeneratedPage& page, long visit) const {
  const auto session = stable_hash(std::to_string(visit));
  const auto markup_of_links = [&](const std::vector<GeneratedPage::Link>& links) {
    std::string html;
    for (const auto& [target, caption, is_frame] : links) {
      auto address = target.starts_with('/') ? target : server_->origin(target) + '/';
      // Half of these sites use a name for it that the crawler does not know.
      if (site.has_session_ids && target.starts_with('/')) {
        address += fmt::format("{}{}={:016x}", contains(target, "?") ? '&' : '?',
                               site.host.size() % 2 == 0 ? "PHPSESSID" : "v", session);
      }
      html += is_frame ? fmt::format("<iframe src=\"{}\"></iframe>", address)
                       : fmt::format("<li><a href=\"{}\">{}</a>", address, caption);
    }
    return "<ul>" + html + "</ul>";
  };
  const auto* box =
      site.has_site_search ? "<form action=/results><input name=q placeholder=Search><button>Go</button></form>" : "";
  return fmt::format("<!doctype html><html lang={}><title>{}</title><nav>{}{}</nav><h1>{}</h1><p>{}</p>{}{}",
                     site.is_chinese ? "zh" : "en", page.title, markup_of_links(site.menu), box, page.title, page.text,
                     page.form, markup_of_links(page.links));
}

Served GeneratedWeb::search(const Call& call) {
  const auto hits = index_.search(call["q"], to_number<int>(call["pageno"]).value_or(1));
  auto results = nlohmann::json::array();
  for (const auto& [site, path] : hits) {
    const auto& page = site->pages.at(path);
    results.push_back({{"url", server_->origin(site->host) + path}, {"title", page.title}, {"content", page.text}});
  }
  const std::lock_guard lock(mutex_);
  ++traffic_.effort.queries;
  traffic_.hits.push_back(hits);
  return {nlohmann::json{{"results", results}}.dump(), 200, "application/json"};
}

Served GeneratedWeb::answer(const Call& call) {
  const auto* own = site(call.host);
  if (!own) return search(call);
  if (call.path == "/robots.txt") {
    return {own->has_sitemap ? fmt::format("Sitemap: {}/map.xml\n", server_->origin(call.host)) : "", 200,
            "text/plain"};
  }
  const auto page = page_at(*own, call.target);
  long visit = 0;
  {
    const std::lock_guard lock(mutex_);
    visit = ++traffic_.effort.pages;
    traffic_.changing_requests += call.path == "/account/logout" || call.path == "/cart" || call.path == "/results";
    traffic_.queries_to_site.try_emplace(call.host, traffic_.effort.queries);
    if (page && page->has_interface) traffic_.pages_to_interface.try_emplace(call.host, visit);
  }
  if (call.path == "/map.xml") {
    std::string xml = "<urlset>";
    for (const auto& entry : own->pages) {
      xml += fmt::format("<url><loc>{}{}</loc></url>", server_->origin(call.host), entry.first);
    }
    return {xml + "</urlset>", 200, "application/xml"};
  }
  return page ? Served{markup_of(*own, *page, visit)} : Served{"Not found", 404};
}

}  // namespace trawl
