#include "core/async/task_group.h"

#include "core/base/scope_exit.h"

namespace trawl {

Task<> TaskGroup::run(std::function<Task<>(TaskGroup&)> body) {
  TaskGroup group;
  const std::stop_token stop = co_await OwnStopToken();
  const std::stop_callback pass_on(stop, [&] { group.cancel(); });
  group.spawn(body(group));
  while (!group.members_.empty()) {
    co_await group.changed_.wait_regardless();
    group.changed_.reset();
    for (const auto place : std::exchange(group.finished_, {})) group.members_.erase(place);
  }
  if (group.error_) std::rethrow_exception(group.error_);
  if (stop.stop_requested()) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
}

void TaskGroup::spawn(Task<> task) {
  const auto place = members_.emplace(members_.end());
  place->emplace(supervise(std::move(task), place)).start(stop_.get_token());
}

Task<> TaskGroup::supervise(Task<> task, Members::iterator place) {
  try {
    co_await task;
  } catch (const Cancelled&) {
    cancel();
  } catch (...) {
    if (!error_) error_ = std::current_exception();
    cancel();
  }
  finished_.push_back(place);
  changed_.set();
}

Task<bool> finishes_within(Duration limit, Task<> task) {
  bool finished = false;
  co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
    const auto timer = Loop::current().call_at(Clock::now() + limit, [&] { group.cancel(); });
    const ScopeExit cancel([&] { Loop::current().cancel(timer); });
    co_await std::move(task);
    finished = true;
  });
  co_return finished;
}

}  // namespace trawl
