#pragma once

#include "core/net/fetcher.h"
#include "core/store/job_rows.h"
#include "core/store/store.h"

namespace trawl {

struct JobEnd {
  RowId id = 0;
  bool resumed = false;
  bool interrupted = false;
};

/// Runs `work` as a row in the store, with the fetcher's counts kept beside it, and steers it as that row says. If
/// `work` is cancelled or stopped, or throws `Cancelled` to be resumed, this returns as usual, so that the caller can
/// report what was done.
///
/// An unfinished job of the same kind, domain and subject goes on if it began within `resume_within`.
Task<JobEnd> run_job(Store& store, Fetcher& fetcher, const JobRow& job, Duration resume_within,
                     std::function<Task<>(RowId)> work);

inline constexpr long most_workers = 500;

/// Changes what is wanted of a job that is at work, in any process. Throws an `Error` for any other.
void redirect_job(Database& database, RowId id, std::optional<Wish> wish, std::optional<long> workers);

}  // namespace trawl
