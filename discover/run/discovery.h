#pragma once

#include "classify/forms/judge.h"
#include "classify/sources/classifier.h"
#include "core/browser/web.h"
#include "core/store/source_rows.h"
#include "core/store/store.h"
#include "discover/engines/engine.h"
#include "discover/words/word_ranking.h"

namespace trawl {

struct DiscoveryPlan {
  std::vector<Engine> engines;
  std::vector<Url> seeds;
  std::vector<std::string> inputs;  ///< Operands for an `InputStream`: sites, lists of them, and saved pages.
  long max_queries = 0;             ///< For the whole job, over all its runs.
  long max_pages = 0;               ///< The same. With 0 the words are only measured.
  Duration fresh_for{};             ///< How long what an earlier job read or asked still counts.
  Judge judge;
  Classifier classifier;
};

/// The budgets count a resumed job's earlier runs, and the rest is of this run.
struct DiscoveryReport {
  long queries = 0, sites = 0, pages = 0, saved_pages = 0, interfaces = 0, candidates = 0;
  long fresh_queries = 0, fresh_pages = 0;  ///< Taken from earlier runs.
  long failed_engines = 0, failed_seeds = 0, failed_inputs = 0;
  long unread_sites = 0;  ///< Tried, with no page read.
  bool resumed = false, interrupted = false, out_of_pages = false, out_of_queries = false, out_of_words = false;
};

/// All are called on the loop's thread.
struct DiscoveryObserver {
  std::function<void(const SourceRow&)> on_interface;  ///< Once for each, those still fresh from earlier runs too.
  std::function<void(const std::string&)> on_problem;
  std::function<void(const DiscoveryReport&)> on_progress;
  std::function<void(const Engine&, const std::vector<WordScore>&)> on_words;  ///< At the end, if it is set.
};

/// Asks the engines, crawls the sites that they, the seeds and the inputs name, and keeps the domain's interfaces as
/// sources. A job with the same plan that was left unfinished within a day goes on where it stopped.
Task<DiscoveryReport> discover(Web& web, Store& store, const Pack& pack, const DiscoveryPlan& plan,
                               const DiscoveryObserver& observer);

}  // namespace trawl
