#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "core/async/task.h"
#include "core/base/handle.h"

namespace trawl {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::milliseconds;

/// The one thread that waits: for sockets, timers and other threads. A thread has at most one.
/// Only `post` may be called from elsewhere.
class Loop {
 public:
  Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  static Loop& current();

  /// Turns until `task` ends, and gives its result or throws what it threw.
  template <class T>
  T run(Task<T> task) {
    task.start(stop_.get_token());
    while (!task.done()) turn();
    return task.await_resume();
  }

  /// Makes the first SIGINT or SIGTERM cancel what runs. A second one ends the process.
  void cancel_on_interrupt();

  void post(std::function<void()> action);
  void resume_soon(std::coroutine_handle<> task) { ready_.push_back(task); }

  /// Calls `on_ready` with epoll's events until `unwatch`. A descriptor has one watcher.
  void watch(int descriptor, std::uint32_t events, std::function<void(std::uint32_t)> on_ready);
  void unwatch(int descriptor);

  using TimerId = std::pair<Clock::time_point, std::uint64_t>;
  TimerId call_at(Clock::time_point due, std::function<void()> action);
  /// Does nothing if the timer has fired.
  void cancel(TimerId timer) { timers_.erase(timer); }

 private:
  void turn();
  void run_posted();

  Descriptor epoll_;
  Descriptor wakeup_;
  std::stop_source stop_;
  std::deque<std::coroutine_handle<>> ready_;
  std::unordered_map<int, std::function<void(std::uint32_t)>> watchers_;
  std::map<TimerId, std::function<void()>> timers_;
  std::uint64_t timers_made_ = 0;
  std::mutex posted_mutex_;
  std::vector<std::function<void()>> posted_;
};

Task<> sleep_until(Clock::time_point due);
Task<> sleep_for(Duration duration);
Task<> until_readable(int descriptor);
Task<> until_writable(int descriptor);

}  // namespace trawl
