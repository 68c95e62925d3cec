#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <stop_token>
#include <utility>

namespace trawl {

/// Thrown from a wait when its task is asked to stop. It is no `std::exception`, so that code which
/// handles errors lets it through.
struct Cancelled {};

namespace detail {

struct PromiseBase {
  std::coroutine_handle<> continuation = std::noop_coroutine();
  std::stop_token stop;
  std::exception_ptr error;

  struct Finish : std::suspend_always {
    template <class Promise>
    std::coroutine_handle<> await_suspend(std::coroutine_handle<Promise> finished) noexcept {
      return finished.promise().continuation;
    }
  };

  std::suspend_always initial_suspend() noexcept { return {}; }
  Finish final_suspend() noexcept { return {}; }
  void unhandled_exception() noexcept { error = std::current_exception(); }
};

template <class T>
struct Promise : PromiseBase {
  std::optional<T> value;
  void return_value(T result) { value.emplace(std::move(result)); }
  T take() { return std::move(*value); }
};

template <>
struct Promise<void> : PromiseBase {
  void return_void() {}
  void take() {}
};

}  // namespace detail

/// A coroutine on the thread's `Loop`. It starts when awaited, and stops when its awaiter is asked to.
///
/// g++ 12 destroys an aggregate or a lambda twice if it is made inside a `co_await` expression. There, pass
/// named values and `[&]` lambdas only.
template <class T = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::Promise<T> {  // NOLINT(readability-identifier-naming): the language's name.
    Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  /// Runs up to the first wait, for a task that nothing awaits.
  void start(std::stop_token stop) {
    handle_.promise().stop = std::move(stop);
    handle_.resume();
  }
  bool done() const { return handle_.done(); }

  bool await_ready() const { return false; }

  // Returning to the awaiter, not resuming it, keeps the stack flat when tasks finish without waiting.
  template <class Promise>
  bool await_suspend(std::coroutine_handle<Promise> awaiter) {
    start(awaiter.promise().stop);
    handle_.promise().continuation = awaiter;
    return !done();
  }

  T await_resume() {
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return handle_.promise().take();
  }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

/// `co_await OwnStopToken()` gives the token that stops the running task.
struct OwnStopToken {
  OwnStopToken() = default;
  bool await_ready() const { return false; }
  template <class Promise>
  bool await_suspend(std::coroutine_handle<Promise> task) {
    token_ = &task.promise().stop;
    return false;
  }
  std::stop_token await_resume() const { return *token_; }

 private:
  const std::stop_token* token_ = nullptr;
};

}  // namespace trawl
