#include "discover/crawl/page_findings.h"

#include <algorithm>

#include "classify/forms/veto.h"
#include "classify/interfaces/interfaces.h"
#include "core/browser/bot_check.h"
#include "extract/schema/source.h"

namespace trawl {
namespace {

constexpr int deepest_click = 3;
constexpr std::size_t most_leads_from_page = 30;

std::vector<Lead> leads_from(const Document& page, const UrlFilter& filter, const Lead& lead) {
  const auto site = site_of(*page.url());
  // A site that has moved is followed to its new name, but a link that redirects elsewhere opens no new site.
  if (lead.depth > deepest_click || (site != lead.site && lead.depth > 0)) return {};
  std::vector<Lead> leads;
  for (const auto& link : links_of(page)) {
    const bool is_own = site_of(link.url) == site;
    const bool follows = link.is_frame ? is_own || filter.has_hint(link.url) : is_own && lead.depth < deepest_click;
    if (!follows || link.url.without_fragment() == page.url()->without_fragment()) continue;
    // Another site's frame is read, and leads no further.
    const int depth = is_own ? lead.depth + 1 : deepest_click + 1;
    if (const auto priority = filter.priority_of_link(link, depth)) {
      leads.push_back(lead_to(link.url, depth, *priority));
    }
  }
  std::stable_sort(leads.begin(), leads.end(), [](auto& a, auto& b) { return a.priority > b.priority; });
  leads.resize(std::min(leads.size(), most_leads_from_page));
  return leads;
}

SourceRow source_row(const Document& page, const Interface& interface, const DomainModel& domain) {
  auto source = learn_source(page, interface.form, interface.schema);
  source.needs_browser = source.needs_browser || interface.is_script_built;
  return {.domain = domain.name(),
          .site = site_of(source.url),
          .signature = signature_of(source),
          .url = source.url.text(),
          .score = domain.score(page, interface.form, interface.schema),
          .document = to_yaml(source)};
}

}  // namespace

Lead lead_to(const Url& url, int depth, double priority) {
  // A script's route is an address; any other fragment is a place on the same page.
  const bool is_route = url.fragment && (url.fragment->starts_with('/') || url.fragment->starts_with('!'));
  return {site_of(url), (is_route ? url : url.without_fragment()).text(), depth, priority};
}

Task<PageFindings> examine_page(Web& web, const DomainModel& domain, const UrlFilter& filter, const Lead& lead) {
  const InterfaceFilter is_of_domain = [&](const Document& page, const Interface& interface) {
    return sign_of_commitment(page, interface.form, interface.schema).empty() &&
           domain.score(page, interface.form, interface.schema) >= DomainModel::threshold;
  };
  const Judge judge;
  auto url = parse_url(lead.url);
  auto response = co_await web.fetcher().get(std::move(*url));
  const auto read = co_await read_interfaces(web, judge, std::move(response), Provenance::live, false, is_of_domain);

  PageFindings findings;
  const auto& page = read.page.document;
  if (read.render_failure) findings.warning = "read without its scripts, as " + read.render_failure->message;
  if (!read.page.response.ok()) findings.problem = read.page.response.problem();
  if (!page || !page->url()) co_return findings;
  co_await web.workers().compute([&] {
    if (read.interfaces.empty() && is_bot_check(*page)) findings.problem = "it is behind a bot check";
    if (!findings.problem.empty()) return;
    for (const auto& interface : read.interfaces) findings.sources.push_back(source_row(*page, interface, domain));
    findings.leads = leads_from(*page, filter, lead);
  });
  co_return findings;
}

}  // namespace trawl
