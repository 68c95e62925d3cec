#include "core/async/workers.h"

#include "core/async/loop.h"
#include "core/async/signal.h"

namespace trawl {

Task<> Workers::execute(std::function<void()> work) {
  const std::stop_token stop = co_await OwnStopToken();
  Loop& loop = Loop::current();
  Signal done;
  std::exception_ptr error;
  {
    const std::lock_guard lock(mutex_);
    queue_.emplace_back([&] {
      try {
        if (stop.stop_requested()) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
        work();
      } catch (...) {
        error = std::current_exception();
      }
      loop.post([&] { done.set(); });
    });
  }
  arrived_.notify_one();
  if (++unfinished_ > threads_.size() && threads_.size() < count_) {
    threads_.emplace_back([this](const std::stop_token& retire) { serve(retire); });
  }
  co_await done.wait_regardless();
  --unfinished_;
  if (error) std::rethrow_exception(error);
}

void Workers::serve(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !queue_.empty(); })) {
    const auto work = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    work();
    lock.lock();
  }
}

}  // namespace trawl
