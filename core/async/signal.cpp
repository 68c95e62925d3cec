#include "core/async/signal.h"

#include "core/async/loop.h"

namespace trawl {

bool Signal::Wait::suspend(std::coroutine_handle<> task, const std::stop_token& stop) {
  cancelled_ = cancellable_ && stop.stop_requested();
  if (cancelled_ || signal_.set_) return false;
  task_ = task;
  signal_.waits_.push_back(this);
  if (cancellable_) on_stop_.emplace(stop, Cancel{this});
  return true;
}

void Signal::Wait::Cancel::operator()() const {
  std::erase(wait->signal_.waits_, wait);
  wait->cancelled_ = true;
  Loop::current().resume_soon(wait->task_);
}

void Signal::Wait::await_resume() {
  if (cancelled_) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass): see its declaration.
}

void Signal::set() {
  set_ = true;
  for (Wait* wait : std::exchange(waits_, {})) {
    wait->on_stop_.reset();
    Loop::current().resume_soon(wait->task_);
  }
}

}  // namespace trawl
