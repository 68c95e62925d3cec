#pragma once

#include <utility>

namespace trawl {

/// Runs `action`, which must not throw, when the scope ends.
template <class Action>
class ScopeExit {
 public:
  explicit ScopeExit(Action action) : action_(std::move(action)) {}
  ScopeExit(const ScopeExit&) = delete;
  ScopeExit& operator=(const ScopeExit&) = delete;
  ~ScopeExit() { action_(); }  // NOLINT(bugprone-exception-escape): the contract above.

 private:
  Action action_;
};

}  // namespace trawl
