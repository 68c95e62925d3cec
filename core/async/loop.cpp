#include "core/async/loop.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "core/async/signal.h"
#include "core/base/error.h"
#include "core/base/scope_exit.h"

namespace trawl {
namespace {

thread_local Loop* current_loop = nullptr;
int interrupt_event = -1;

Task<> until_ready(int descriptor, std::uint32_t events) {
  Signal ready;
  Loop::current().watch(descriptor, events, [&](std::uint32_t) { ready.set(); });
  const ScopeExit unwatch([&] { Loop::current().unwatch(descriptor); });
  co_await ready.wait();
}

}  // namespace

Loop::Loop() : epoll_(epoll_create1(EPOLL_CLOEXEC)), wakeup_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!epoll_ || !wakeup_) throw Error("cannot wait for events: {}", std::strerror(errno));
  std::signal(SIGPIPE, SIG_IGN);
  watch(wakeup_.get(), EPOLLIN, [this](std::uint32_t) { run_posted(); });
  current_loop = this;
}

Loop::~Loop() { current_loop = nullptr; }

Loop& Loop::current() { return *current_loop; }

void Loop::cancel_on_interrupt() {
  if (interrupt_event < 0) interrupt_event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  watch(interrupt_event, EPOLLIN, [this](std::uint32_t) {
    unwatch(interrupt_event);
    stop_.request_stop();
  });
  struct sigaction action{};
  action.sa_handler = [](int) { eventfd_write(interrupt_event, 1); };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

void Loop::post(std::function<void()> action) {
  const std::lock_guard lock(posted_mutex_);
  posted_.push_back(std::move(action));
  if (posted_.size() == 1) eventfd_write(wakeup_.get(), 1);
}

void Loop::run_posted() {
  std::vector<std::function<void()>> actions;
  {
    const std::lock_guard lock(posted_mutex_);
    eventfd_t count = 0;
    eventfd_read(wakeup_.get(), &count);
    actions.swap(posted_);
  }
  for (const auto& action : actions) action();
}

void Loop::watch(int descriptor, std::uint32_t events, std::function<void(std::uint32_t)> on_ready) {
  epoll_event event{.events = events, .data = {.fd = descriptor}};
  if (epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event) != 0) {
    epoll_ctl(epoll_.get(), EPOLL_CTL_MOD, descriptor, &event);
  }
  watchers_[descriptor] = std::move(on_ready);
}

void Loop::unwatch(int descriptor) {
  epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, descriptor, nullptr);
  watchers_.erase(descriptor);
}

Loop::TimerId Loop::call_at(Clock::time_point due, std::function<void()> action) {
  return timers_.emplace(TimerId(due, ++timers_made_), std::move(action)).first->first;
}

void Loop::turn() {
  Duration patience = std::chrono::minutes(1);
  if (!ready_.empty()) {
    patience = {};
  } else if (!timers_.empty()) {
    patience = std::clamp(std::chrono::ceil<Duration>(timers_.begin()->first.first - Clock::now()), {}, patience);
  }
  std::array<epoll_event, 64> events;
  const int count = epoll_wait(epoll_.get(), events.data(), events.size(), static_cast<int>(patience.count()));
  for (int index = 0; index < count; ++index) {
    const auto watcher = watchers_.find(events[index].data.fd);
    if (watcher == watchers_.end()) continue;
    const auto on_ready = watcher->second;  // A copy, as it may unwatch itself.
    on_ready(events[index].events);
  }
  for (const auto now = Clock::now(); !timers_.empty() && timers_.begin()->first.first <= now;) {
    timers_.extract(timers_.begin()).mapped()();
  }
  for (auto left = ready_.size(); left > 0; --left) {
    const auto task = ready_.front();
    ready_.pop_front();
    task.resume();
  }
}

Task<> sleep_until(Clock::time_point due) {
  Signal fired;
  const auto timer = Loop::current().call_at(due, [&] { fired.set(); });
  const ScopeExit cancel([&] { Loop::current().cancel(timer); });
  co_await fired.wait();
}

Task<> sleep_for(Duration duration) { return sleep_until(Clock::now() + duration); }
Task<> until_readable(int descriptor) { return until_ready(descriptor, EPOLLIN); }
Task<> until_writable(int descriptor) { return until_ready(descriptor, EPOLLOUT); }

}  // namespace trawl
