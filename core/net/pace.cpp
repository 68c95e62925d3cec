#include "core/net/pace.h"

namespace trawl {

Clock::time_point Pace::ready_after(Duration pause) const {
  return last_activity_ ? std::max(hold_, *last_activity_ + pause) : hold_;
}

Clock::time_point Pace::ready_at() const { return ready_after(std::max(delay_, crawl_delay_)); }

bool Pace::asks_too_much() const { return ready_after(crawl_delay_) > Clock::now() + std::max(longest_wait_, delay_); }

Task<std::optional<Pace::Turn>> Pace::take_turn() {
  auto permit = co_await gate_.acquire();
  while (ready_at() > Clock::now()) {
    if (asks_too_much()) co_return std::nullopt;
    co_await sleep_until(ready_at());
  }
  co_return Turn(*this, std::move(permit));
}

Task<bool> Pace::sit_out_hold() {
  while (hold_ > Clock::now()) {
    if (hold_ > Clock::now() + longest_wait_) co_return false;
    co_await sleep_until(hold_);
  }
  co_return true;
}

}  // namespace trawl
