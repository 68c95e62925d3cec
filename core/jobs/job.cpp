#include "core/jobs/job.h"

#include <deque>
#include "core/async/task_group.h"
#include "core/base/error.h"

namespace trawl {
namespace {

/// Writes a job's state and what the fetcher has counted, and does what the user wishes.
class Bookkeeper {
 public:
  Bookkeeper(Store& store, Fetcher& fetcher, RowId job)
      : store_(store), fetcher_(fetcher), job_(job), written_(fetcher.counts()) {}

  Task<Steering> write(std::string_view state) {
    auto increments = fetcher_.counts();
    for (auto& [name, count] : increments) count -= std::exchange(written_[name], count);
    const auto gauges = read_gauges();
    const long yield = fetcher_.yield;
    co_return co_await store_.transact([&](Database& database) {
      add_to_counters(database, job_, increments);
      set_job_state(database, job_, state);
      set_gauges(database, job_, gauges);
      add_sample(database, job_, yield);
      return steering_of(database, job_);
    });
  }

  Task<> keep_writing(TaskGroup& work) {
    while (true) {
      const std::string_view state = fetcher_.workers().size() == 0 ? "paused" : "running";
      const auto [wish, workers] = co_await write(state);
      if (wish == Wish::stop) work.cancel();
      fetcher_.workers().resize(wish == Wish::pause ? 0 : static_cast<std::size_t>(workers));
      co_await sleep_for(Duration(500));
    }
  }

 private:
  Gauges read_gauges() {
    constexpr std::size_t most_samples = 20;
    samples_.emplace_back(Clock::now(), written_["requests"]);
    if (samples_.size() > most_samples) samples_.pop_front();
    const std::chrono::duration<double> span = samples_.back().first - samples_.front().first;
    return {static_cast<long>(fetcher_.workers().held()),
            std::max(fetcher_.backlog, static_cast<long>(fetcher_.workers().waiting())),
            static_cast<double>(samples_.back().second - samples_.front().second) / std::max(span.count(), 0.1)};
  }

  Store& store_;
  Fetcher& fetcher_;
  RowId job_;
  Counters written_;
  std::deque<std::pair<Clock::time_point, long>> samples_;  // Of the requests so far.
};

}  // namespace

Task<JobEnd> run_job(Store& store, Fetcher& fetcher, const JobRow& job, Duration resume_within,
                     std::function<Task<>(RowId)> work) {
  JobEnd end;
  co_await store.transact([&](Database& database) {
    const auto unfinished = find_unfinished_job(database, job, database.now() - resume_within.count());
    end.resumed = unfinished.has_value();
    end.id = unfinished ? *unfinished : insert_job(database, job);
    claim_job(database, end.id);
    steer_job(database, end.id, {Wish::run, static_cast<long>(fetcher.settings().workers)});
  });
  Bookkeeper books(store, fetcher, end.id);
  std::exception_ptr error;
  // Work that throws `Cancelled` of its own accord ends the group without a word.
  end.interrupted = true;
  try {
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      group.spawn(books.keep_writing(group));
      co_await work(end.id);
      end.interrupted = false;
      group.cancel();
    });
  } catch (const Cancelled&) {
    end.interrupted = true;
  } catch (...) {
    error = std::current_exception();
  }
  const std::string_view state = !end.interrupted && !error ? "done" : "stopped";
  co_await books.write(state);
  if (error) std::rethrow_exception(error);
  co_return end;
}

void redirect_job(Database& database, RowId id, std::optional<Wish> wish, std::optional<long> workers) {
  if (workers && (*workers < 1 || *workers > most_workers)) {
    throw UsageError("a job takes from 1 to {} workers", most_workers);
  }
  const auto job = find_job(database, id);
  if (!job) throw Error("there is no job {}", id);
  if (!job->is_live()) {
    throw Error("job {} is {}{}", id, job->state,
                job->state == "done" ? "" : "; the command that began it goes on with it");
  }
  steer_job(database, id, {wish.value_or(job->steering.wish), workers.value_or(job->steering.workers)});
}

}  // namespace trawl
