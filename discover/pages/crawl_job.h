#pragma once

#include "discover/pages/page_crawl.h"

namespace trawl {

/// Asks the engines, crawls from their hits and the seeds, and makes thumbnails. A job with the same plan that was left
/// unfinished within a day goes on where it stopped.
Task<CrawlReport> crawl(Web& web, Store& store, const CrawlPlan& plan, const PageObserver& observer);

}  // namespace trawl
