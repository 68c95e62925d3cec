#include "core/async/semaphore.h"

#include "core/base/scope_exit.h"

namespace trawl {

Task<Semaphore::Permit> Semaphore::acquire() {
  if (free_ > 0) {
    --free_;
    co_return Permit(this);
  }
  Signal granted;
  const auto place = queue_.insert(queue_.end(), &granted);
  // A permit that arrives after the wait was cancelled passes on to the next in line.
  bool taken = false;
  const ScopeExit leave([&] {
    if (!granted.is_set()) {
      queue_.erase(place);
    } else if (!taken) {
      give_back(this);
    }
  });
  co_await granted.wait();
  taken = true;
  co_return Permit(this);
}

void Semaphore::give_back(Semaphore* semaphore) {
  if (semaphore->queue_.empty()) {
    ++semaphore->free_;
    return;
  }
  semaphore->queue_.front()->set();
  semaphore->queue_.pop_front();
}

}  // namespace trawl
