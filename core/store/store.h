#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <type_traits>
#include <vector>

#include "core/async/task.h"
#include "core/store/database.h"

namespace trawl {

/// The database, and the one thread that uses it. Work that arrives together commits together.
class Store {
 public:
  /// Opens and migrates it.
  explicit Store(const std::string& path);

  /// Calls `work` with the database, all or nothing, and goes on once that is committed. It is never cancelled:
  /// what a task has finished is kept, even as the task is being stopped.
  template <class Work>
  Task<std::invoke_result_t<Work, Database&>> transact(Work work) {
    using Result = std::invoke_result_t<Work, Database&>;
    if constexpr (std::is_void_v<Result>) {
      co_await execute([&](Database& database) { work(database); });
    } else {
      std::optional<Result> result;
      co_await execute([&](Database& database) { result.emplace(work(database)); });
      co_return std::move(*result);
    }
  }

 private:
  struct Order;
  Task<> execute(std::function<void(Database&)> work);
  void serve(const std::stop_token& stop);
  void carry_out(const std::vector<Order*>& batch);

  Database database_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::vector<Order*> queue_;
  std::jthread thread_;
};

}  // namespace trawl
