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

  explicit Semaphore(std::size_t permits) : free_(permits) {}

  Task<Permit> acquire();

 private:
  std::size_t free_;
  std::list<Signal*> queue_;
};

}  // namespace trawl
