#pragma once

#include "discover/pages/page_crawl.h"

namespace trawl {

/// Fetches the images of the subject's best pages that have no thumbnail yet, and has the browser make one.
Task<> make_thumbnails(Web& web, Store& store, const CrawlPlan& plan, const PageObserver& observer,
                       CrawlReport& report);

}  // namespace trawl
