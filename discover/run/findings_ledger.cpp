#include "discover/run/findings_ledger.h"

namespace trawl {

CrawlObserver FindingsLedger::crawl_observer() {
  return {.on_site =
              [this](const std::string& site, long fresh_pages, const std::vector<SourceRow>& sources) {
                sites_[site] = fresh_pages > 0 ? Reach::read : Reach::untried;
                report.sites = std::ssize(sites_);
                report.fresh_pages += fresh_pages;
                note_sources(sources);
              },
          .on_page = [this](const PageFindings& findings) { note_page(findings); }};
}

void FindingsLedger::note_query(const std::string& engine, const std::string& problem, long spent) {
  report.queries = spent;
  if (!problem.empty()) {
    ++report.failed_engines;
    observer_.on_problem(fmt::format("the engine {} failed: {}", engine, problem));
  }
  observer_.on_progress(report);
}

void FindingsLedger::note_bad_input(const std::string& problem) {
  ++report.failed_inputs;
  observer_.on_problem(problem);
}

void FindingsLedger::note_page(const PageFindings& findings) {
  Reach& reach = sites_[findings.lead.site];
  report.unread_sites -= reach == Reach::failed;
  if (findings.problem.empty()) {
    reach = Reach::read;
    ++report.pages;
  } else {
    // A dead link on a site that works is nothing to tell of.
    const bool is_seed = seeds_.contains(findings.lead.url);
    if (is_seed || reach == Reach::untried) {
      observer_.on_problem(fmt::format("cannot read {}: {}", findings.lead.url, findings.problem));
    }
    report.failed_seeds += is_seed;
    reach = std::max(reach, Reach::failed);
  }
  report.unread_sites += reach == Reach::failed;
  note_warning(findings);
  note_sources(findings.sources);
  observer_.on_progress(report);
}

void FindingsLedger::note_saved_page(const PageFindings& findings) {
  if (!findings.problem.empty()) {
    note_bad_input(fmt::format("cannot read {}: {}", findings.lead.url, findings.problem));
    return;
  }
  ++report.saved_pages;
  note_warning(findings);
  if (!findings.lead.site.empty()) {
    note_sources(findings.sources);
  } else if (!findings.sources.empty()) {
    for (const auto& source : findings.sources) note_interface(source);
    note_bad_input(findings.lead.url +
                   " has no <base href> to say where it is from, so its interface is not kept as a source");
  }
  observer_.on_progress(report);
}

void FindingsLedger::note_warning(const PageFindings& findings) {
  if (!findings.warning.empty() && warnings_.insert(findings.warning).second) {
    observer_.on_problem(fmt::format("{} was {}", findings.lead.url, findings.warning));
  }
}

void FindingsLedger::note_sources(const std::vector<SourceRow>& sources) {
  for (const auto& source : sources) {
    if (seen_.insert(source.id).second && !source.is_one_box) note_interface(source);
  }
}

void FindingsLedger::note_settled(const std::vector<SourceRow>& sources) {
  for (const auto& source : sources) {
    if (!source.is_one_box || !seen_.contains(source.id)) continue;
    if (source.status == SourceStatus::candidate) {
      ++report.candidates;
    } else if (source.status == SourceStatus::enabled) {
      note_interface(source);
    }
  }
}

void FindingsLedger::note_interface(const SourceRow& source) {
  ++report.interfaces;
  observer_.on_interface(source);
}

}  // namespace trawl
