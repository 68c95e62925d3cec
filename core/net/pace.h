#pragma once

#include <algorithm>
#include <optional>

#include "core/async/loop.h"
#include "core/async/semaphore.h"

namespace trawl {

/// Keeps the requests to one site one at a time, and apart.
class Pace {
 public:
  /// While it lives, no other turn begins. The pause before the next one counts from its end.
  class Turn {
   public:
    Turn(Pace& pace, Semaphore::Permit permit) : pace_(pace), permit_(std::move(permit)) {}
    Turn(Turn&&) = default;
    ~Turn() {
      if (permit_) pace_.note_activity();
    }

   private:
    Pace& pace_;
    Semaphore::Permit permit_;
  };

  Pace(Duration delay, Duration longest_wait) : delay_(delay), longest_wait_(longest_wait) {}

  /// Nothing, and at once, if the site asks for more than the longest wait.
  Task<std::optional<Turn>> take_turn();

  /// For requests that need no turn: waits for a hold to end. False as `take_turn` gives nothing.
  Task<bool> sit_out_hold();

  void note_activity() { last_activity_ = Clock::now(); }
  void require_crawl_delay(Duration delay) { crawl_delay_ = std::max(crawl_delay_, delay); }
  void hold_until(Clock::time_point end) { hold_ = std::max(hold_, end); }

  Clock::time_point ready_at() const;
  /// Whether the site, and not the user's own delay, puts the next request further off than we wait.
  bool asks_too_much() const;

 private:
  Clock::time_point ready_after(Duration pause) const;

  Duration delay_;
  Duration longest_wait_;
  Duration crawl_delay_{};
  std::optional<Clock::time_point> last_activity_;
  Clock::time_point hold_;
  Semaphore gate_{1};
};

}  // namespace trawl
