#include "core/async/semaphore.h"

#include "core/base/scope_exit.h"

namespace trawl {

Task<Semaphore::Permit> Semaphore::acquire() {
  if (held_ < permits_) {
    ++held_;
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

void Semaphore::resize(std::size_t permits) {
  for (permits_ = permits; held_ < permits_ && !queue_.empty(); queue_.pop_front()) {
    ++held_;
    queue_.front()->set();
  }
}

void Semaphore::give_back(Semaphore* semaphore) {
  --semaphore->held_;
  semaphore->resize(semaphore->permits_);
}

}  // namespace trawl
