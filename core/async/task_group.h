#pragma once

#include <functional>
#include <list>

#include "core/async/loop.h"
#include "core/async/signal.h"

namespace trawl {

/// Tasks that run side by side and never outlive the task that made them.
class TaskGroup {
 public:
  /// Runs `body` as the group's first task, and ends when all have ended. The first error cancels the
  /// rest and is thrown from here.
  static Task<> run(std::function<Task<>(TaskGroup&)> body);

  void spawn(Task<> task);

  /// Cancels every task of the group, the body too. `run` then returns as usual.
  void cancel() { stop_.request_stop(); }

 private:
  using Members = std::list<std::optional<Task<>>>;
  Task<> supervise(Task<> task, Members::iterator place);

  std::stop_source stop_;
  Members members_;
  std::vector<Members::iterator> finished_;
  Signal changed_;
  std::exception_ptr error_;
};

/// Whether `task` ended within `limit`. If not, it was cancelled.
Task<bool> finishes_within(Duration limit, Task<> task);

}  // namespace trawl
