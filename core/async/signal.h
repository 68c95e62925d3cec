#pragma once

#include <coroutine>
#include <optional>
#include <stop_token>
#include <vector>

namespace trawl {

/// A flag that tasks wait for. Every other kind of waiting is built on it. For the loop's thread only.
class Signal {
 public:
  class Wait {
   public:
    Wait(Signal& signal, bool cancellable) : signal_(signal), cancellable_(cancellable) {}

    bool await_ready() const { return false; }
    template <class Promise>
    bool await_suspend(std::coroutine_handle<Promise> task) {
      return suspend(task, task.promise().stop);
    }
    void await_resume();

   private:
    friend class Signal;
    struct Cancel {
      Wait* wait;
      void operator()() const;
    };
    bool suspend(std::coroutine_handle<> task, const std::stop_token& stop);

    Signal& signal_;
    bool cancellable_;
    bool cancelled_ = false;
    std::coroutine_handle<> task_;
    std::optional<std::stop_callback<Cancel>> on_stop_;
  };

  Signal() = default;
  Signal(const Signal&) = delete;
  Signal& operator=(const Signal&) = delete;

  /// Wakes all who wait, on the loop's next turn. It stays set until `reset`.
  void set();
  void reset() { set_ = false; }
  bool is_set() const { return set_; }

  /// Throws `Cancelled` if the task is asked to stop.
  Wait wait() { return {*this, true}; }
  /// For work that uses the waiter's variables, and so has to end first.
  Wait wait_regardless() { return {*this, false}; }

 private:
  bool set_ = false;
  std::vector<Wait*> waits_;
};

}  // namespace trawl
