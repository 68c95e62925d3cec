#pragma once

#include "classify/sources/domain_model.h"
#include "core/browser/web.h"
#include "core/store/frontier_rows.h"
#include "core/store/source_rows.h"
#include "discover/crawl/url_filter.h"

namespace trawl {

/// What one page of a crawl yields.
struct PageFindings {
  std::vector<SourceRow> sources;
  std::vector<Lead> leads;
  std::string problem;  ///< Why the page could not be read; or "".
  std::string warning;  ///< Why it was read in part; or "".
};

/// Fetches a lead, and finds the domain's interfaces and the links to go on with.
Task<PageFindings> examine_page(Web& web, const DomainModel& domain, const UrlFilter& filter, const Lead& lead);

Lead lead_to(const Url& url, int depth, double priority);

}  // namespace trawl
