#include "core/jobs/job.h"

#include "core/async/task_group.h"

namespace trawl {
namespace {

/// Writes a job's state, and what the fetcher has counted since the last time.
class Bookkeeper {
 public:
  Bookkeeper(Store& store, const Fetcher& fetcher, RowId job)
      : store_(store), fetcher_(fetcher), job_(job), written_(fetcher.counts()) {}

  Task<> write(std::string_view state) {
    auto increments = fetcher_.counts();
    for (auto& [name, count] : increments) count -= std::exchange(written_[name], count);
    co_await store_.transact([&](Database& database) {
      add_to_counters(database, job_, increments);
      set_job_state(database, job_, state);
    });
  }

  Task<> keep_writing() {
    while (true) {
      co_await write("running");
      co_await sleep_for(std::chrono::seconds(2));
    }
  }

 private:
  Store& store_;
  const Fetcher& fetcher_;
  RowId job_;
  Counters written_;
};

}  // namespace

Task<JobEnd> run_job(Store& store, const Fetcher& fetcher, const JobRow& job, Duration resume_within,
                     std::function<Task<>(RowId)> work) {
  JobEnd end;
  co_await store.transact([&](Database& database) {
    const auto unfinished = find_unfinished_job(database, job, database.now() - resume_within.count());
    end.resumed = unfinished.has_value();
    end.id = unfinished ? *unfinished : insert_job(database, job);
  });
  Bookkeeper books(store, fetcher, end.id);
  std::exception_ptr error;
  // Work that throws `Cancelled` of its own accord ends the group without a word.
  end.interrupted = true;
  try {
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      group.spawn(books.keep_writing());
      co_await work(end.id);
      end.interrupted = false;
      group.cancel();
    });
  } catch (const Cancelled&) {
    end.interrupted = true;
  } catch (...) {
    error = std::current_exception();
  }
  const std::string_view state = !end.interrupted && !error   ? "done"
                                 : resume_within > Duration() ? "paused"
                                                              : "stopped";
  co_await books.write(state);
  if (error) std::rethrow_exception(error);
  co_return end;
}

}  // namespace trawl
