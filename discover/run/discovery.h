#pragma once

#include "core/browser/web.h"
#include "core/domain/pack.h"
#include "core/store/source_rows.h"
#include "core/store/store.h"
#include "discover/engines/engine.h"

namespace trawl {

struct DiscoveryPlan {
  std::vector<Engine> engines;
  std::vector<Url> seeds;
  long max_queries = 0, max_pages = 0;  ///< For the whole job, over all its runs.
};

/// The state of a job, with its earlier runs counted in.
struct DiscoveryReport {
  long queries = 0, sites = 0, pages = 0, interfaces = 0;
  long failed_engines = 0, failed_seeds = 0;
  long unread_sites = 0;  ///< Tried, with no page read.
  bool resumed = false, interrupted = false, out_of_pages = false;
};

/// All are called on the loop's thread.
struct DiscoveryObserver {
  std::function<void(const SourceRow&)> on_interface;  ///< Also for those that an earlier run of the job found.
  std::function<void(const std::string&)> on_problem;
  std::function<void(const DiscoveryReport&)> on_progress;
};

/// Asks the engines, crawls the sites that they and the seeds name, and keeps the domain's interfaces as sources.
/// A job with the same engines and seeds that was left unfinished within a day goes on where it stopped.
Task<DiscoveryReport> discover(Web& web, Store& store, const Pack& pack, const DiscoveryPlan& plan,
                               const DiscoveryObserver& observer);

}  // namespace trawl
