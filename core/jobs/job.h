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

/// Runs `work` as a row in the store, with the fetcher's counts kept beside it. If `work` is cancelled, or throws
/// `Cancelled` to be resumed, the job is
/// left paused, or stopped if it may never resume, and this returns as usual, so that the caller can report what was
/// done.
///
/// An unfinished job of the same kind, domain and subject goes on if it began within `resume_within`.
Task<JobEnd> run_job(Store& store, const Fetcher& fetcher, const JobRow& job, Duration resume_within,
                     std::function<Task<>(RowId)> work);

}  // namespace trawl
