#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <type_traits>
#include <vector>

#include "core/async/task.h"

namespace trawl {

/// Threads that compute while the loop waits. Each starts when there is first work for it.
class Workers {
 public:
  explicit Workers(unsigned count) : count_(count) {}

  unsigned count() const { return count_; }

  /// Calls `work` on a worker, and goes on with its result on the loop. Work that has begun is not
  /// cancelled, so it may use the caller's variables.
  template <class Work>
  Task<std::invoke_result_t<Work>> compute(Work work) {
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      co_await execute([&] { work(); });
    } else {
      std::optional<std::invoke_result_t<Work>> result;
      co_await execute([&] { result.emplace(work()); });
      co_return std::move(*result);
    }
  }

 private:
  Task<> execute(std::function<void()> work);
  void serve(const std::stop_token& stop);

  unsigned count_;
  unsigned unfinished_ = 0;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<std::function<void()>> queue_;
  std::vector<std::jthread> threads_;
};

}  // namespace trawl
