#include "discover/crawl/page_findings.h"

#include <algorithm>

#include "core/browser/bot_check.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "discover/crawl/link_model.h"
#include "extract/explore/changing_links.h"

namespace trawl {
namespace {

/// A dead or forbidden link within a site is as lasting an answer as a page, so a later run does not try it again.
void note_failure(const Response& response, PageFindings& findings) {
  findings.problem = response.problem();
  if (findings.lead.parent.empty()) return;
  const auto is = [&](Drop reason) { return response.failure && response.failure->reason == reason; };
  if (response.status == 404 || response.status == 410 || is(Drop::not_a_page)) findings.lead.state = LeadState::read;
  if (is(Drop::robots)) findings.lead.state = LeadState::left;
}

void note_trouble(const InterfacePage& read, PageFindings& findings) {
  if (read.render_failure) findings.warning = "read without its scripts, as " + read.render_failure->message;
  if (!read.page->response.ok()) note_failure(read.page->response, findings);
}

}  // namespace

void PageExaminer::read_subject(const Document& page, Lead& lead) const {
  constexpr std::size_t longest_text = 4000;
  const auto body = terms(visible_text(page, 0).substr(0, longest_text));
  const auto headline = terms(headline_of(page).substr(0, longest_text));
  lead.topic = finder_.domain().topic(headline, body);
  // Writing about the domain is not offering it.
  if (lead.topic > 0 && !lexicon("prose_site").find(headline).empty()) lead.topic = std::min(lead.topic, 0.2);
  if (lead.topic > 0) lead.mentions = join(candidates_.find(body), "\n");
}

Task<> PageExaminer::examine_sitemap(PageFindings& findings) const {
  auto url = *parse_url(findings.lead.url);
  const auto response = co_await web_.fetcher().get(std::move(url), Purpose::file);
  if (!response.ok()) {
    note_failure(response, findings);
  } else {
    findings.lead.state = LeadState::read;
    const auto limit = web_.fetcher().settings().max_bytes;
    findings.leads =
        co_await web_.workers().compute([&] { return links_.leads_in(read_sitemap(response, limit), findings.lead); });
  }
}

Task<PageFindings> PageExaminer::examine(const Lead& lead, SiteContext site) const {
  PageFindings findings{lead};
  findings.lead.state = LeadState::failed;
  if (has_clue(lead.clues, clue::sitemap)) {
    co_await examine_sitemap(findings);
    co_return findings;
  }
  const auto url = *parse_url(lead.url);
  Request request{url};
  const Fetcher::Guard is_harmless = [](const Url& next) { return !looks_changing(next); };
  auto response = co_await web_.fetcher().fetch(std::move(request), Purpose::page, is_harmless);
  // A site that has moved is followed to its new name, but a link that redirects elsewhere names another site.
  if (response.ok() && lead.depth > 0 && !has_clue(lead.clues, clue::frame) && site_of(response.url) != site_of(url)) {
    findings.lead.state = LeadState::left;
    if (links_.filter().passes(response.url)) findings.listed_sites.push_back(response.url);
    co_return findings;
  }
  response.url = links_.filter().canonical(response.url);
  const auto read = co_await finder_.read(std::move(response), Provenance::live, site);
  note_trouble(read, findings);
  if (!read.page->document) co_return findings;
  const Document& page = *read.page->document;
  co_await web_.workers().compute([&] {
    if (read.interfaces.empty() && is_bot_check(page)) findings.problem = "it is behind a bot check";
    if (!findings.problem.empty() || !page.url()) return;
    const auto links = links_of(page);
    read_subject(page, findings.lead);
    findings.leads = links_.leads_on(page, links, findings.lead);
    findings.listed_sites = links_.sites_listed_on(page, links, findings.lead);
  });
  if (!findings.problem.empty() || !page.url()) co_return findings;

  if (lead.parent.empty()) {
    const auto sitemaps = LinkReader::sitemap_leads(*page.url(), web_.fetcher().sitemaps(*page.url()), lead);
    findings.leads.insert(findings.leads.end(), sitemaps.begin(), sitemaps.end());
  }
  const bool may_be_of_domain =
      findings.lead.topic > 0 || has_clue(lead.clues, clue::named) || has_clue(lead.clues, clue::listed);
  findings.sources = co_await finder_.sources_in(
      read, Provenance::live, site.one_box == SiteContext::OneBox::none && may_be_of_domain, site.topic);
  for (auto& source : findings.sources) source.found_on = lead.site;
  const bool has_full_form =
      std::any_of(findings.sources.begin(), findings.sources.end(), [](auto& source) { return !source.is_one_box; });
  if (has_clue(lead.clues, clue::known) && findings.sources.empty()) {
    findings.warning = "a source, and its form is not there now; `sources remove` forgets it";
  }
  findings.lead.state = has_full_form ? LeadState::found : LeadState::read;
  co_return findings;
}

Task<PageFindings> PageExaminer::examine_saved(const std::string& name, Response response) const {
  PageFindings findings;
  findings.lead.url = name;
  const auto read = co_await finder_.read(std::move(response), Provenance::saved);
  note_trouble(read, findings);
  if (!findings.problem.empty()) co_return findings;
  const Document& page = *read.page->document;
  if (!page.url()) {
    for (const auto& interface : read.interfaces) {
      findings.sources.push_back({.domain = finder_.domain().name(),
                                  .url = name,
                                  .score = finder_.domain().score(*interface.page, interface.form, interface.schema)});
    }
    co_return findings;
  }
  findings.lead.site = site_of(*page.url());
  if (!read.unwanted.empty()) co_await web_.workers().compute([&] { read_subject(page, findings.lead); });
  findings.sources =
      co_await finder_.sources_in(read, Provenance::saved, findings.lead.topic >= DomainModel::clear_topic);
  co_return findings;
}

}  // namespace trawl
