#pragma once

#include <cstddef>
#include <list>

#include "core/async/signal.h"
#include "core/async/task.h"
#include "core/base/handle.h"

namespace trawl {

/// Lets a number of tasks through at once, in the order that they came.
class Semaphore {
  static void give_back(Semaphore* semaphore);

 public:
  using Permit = Handle<Semaphore, give_back>;

  explicit Semaphore(std::size_t permits) : permits_(permits) {}

  Task<Permit> acquire();

  /// Permits that are held stay so.
  void resize(std::size_t permits);

  std::size_t size() const { return permits_; }
  std::size_t held() const { return held_; }
  std::size_t waiting() const { return queue_.size(); }

 private:
  std::size_t permits_, held_ = 0;
  std::list<Signal*> queue_;
};

}  // namespace trawl
