#include "core/store/store.h"

#include "core/async/loop.h"
#include "core/async/signal.h"
#include "core/store/migrate.h"

namespace trawl {

struct Store::Order {
  std::function<void(Database&)> work;
  Loop& loop = Loop::current();
  Signal done;
  std::exception_ptr error;
};

Store::Store(const std::string& path) : database_(path) {
  migrate(database_);
  database_.add_word_counter();
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

Task<> Store::execute(std::function<void(Database&)> work) {
  Order order{std::move(work)};
  {
    const std::lock_guard lock(mutex_);
    queue_.push_back(&order);
  }
  arrived_.notify_one();
  co_await order.done.wait_regardless();
  if (order.error) std::rethrow_exception(order.error);
}

void Store::serve(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !queue_.empty(); })) {
    const auto batch = std::exchange(queue_, {});
    lock.unlock();
    carry_out(batch);
    for (Order* order : batch) order->loop.post([order] { order->done.set(); });
    lock.lock();
  }
}

void Store::carry_out(const std::vector<Order*>& batch) {
  try {
    database_.transaction([&] {
      for (Order* order : batch) {
        try {
          database_.transaction([&] { order->work(database_); });
        } catch (...) {
          if (!database_.in_transaction()) throw;  // A full disk undoes the whole batch.
          order->error = std::current_exception();
        }
      }
    });
  } catch (...) {
    for (Order* order : batch) order->error = std::current_exception();
  }
}

}  // namespace trawl
