#pragma once

#include "integrate/run/query.h"

namespace trawl {

struct HarvestPlan {
  Query query;
  bool keeps_unverified = false;
  std::optional<Duration> max_time;
  Duration fresh{};  ///< How long after it last worked an unfinished harvest goes on.
};

struct HarvestReport {
  SourceReport source;
  std::vector<std::string> open_slices;  ///< Those that are still capped, or could not be read.
  long requests = 0;                     ///< Searches and pages, in this run.
  bool is_finished = false;

  /// The share of what it claims that was found.
  std::optional<double> coverage() const {
    return source.claimed > 0
               ? std::optional(static_cast<double>(source.records) / static_cast<double>(*source.claimed))
               : std::nullopt;
  }
};

struct HarvestEnd {
  RunEnd run;  ///< It `ran_out` of time or of requests, or is left to be resumed after a site failed.
  std::vector<HarvestReport> sources;
};

/// Empties all the sources at once, within the fetcher's budget of requests. `on_progress` is told how many records
/// have been found.
Task<HarvestEnd> run_harvest(const Setup& setup, Store& store, const std::vector<MappedSource>& sources,
                             const HarvestPlan& plan, const std::function<void(long)>& on_progress);

}  // namespace trawl
