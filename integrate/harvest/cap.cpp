#include "integrate/harvest/cap.h"

#include <algorithm>
#include <utility>

namespace trawl {

bool Cap::judge(const Catch& got) {
  has_refused_ |= got.shown == 0 && got.says_too_many;
  if (got.shown == 0) return got.says_too_many;
  if (!got.is_whole) return got.ending.is_answer();
  const long before = std::exchange(most_shown_, std::max(most_shown_, got.shown));
  if (got.claimed > got.shown || got.ending.outcome == Outcome::capped) {
    // A count that is a little too high is no cap.
    if (10 * got.shown < 9 * most_shown_) return false;
    stated_ = most_shown_;
    return true;
  }
  if (stated_ > 0) {
    stated_ = most_shown_;
    return false;
  }
  groping_ =
      std::max(groping_ * (static_cast<double>(got.shown) > 0.6 * groping_ ? 1.04 : 1), static_cast<double>(got.shown));
  if (got.shown < before) return false;
  repeats_ = got.shown == before ? repeats_ + 1 : 1;
  // A silent cap is a round number, or one that comes again. An odd one is cheap to rule out while it is small.
  constexpr long least_cap = 5, small = 300;
  const bool is_round = got.shown % 5 == 0 || (got.shown >= 64 && (got.shown & (got.shown - 1)) == 0);
  is_suspect_ =
      got.shown >= least_cap && !has_refused_ &&
      (is_round || got.says_too_many || (!got.claimed && (got.shown == before || (before == 0 && got.shown < small))));
  return is_suspect_;
}

bool Cap::is_sure(const Catch& got, std::size_t found) const {
  return got.says_too_many || got.claimed > got.shown || got.ending.outcome == Outcome::capped ||
         (got.shown == most_shown_ && static_cast<long>(found) > got.shown && repeats_ > 1);
}

double Cap::target() const { return std::max(3.0, size() > 0 ? 0.8 * static_cast<double>(size()) : groping_); }

void Cap::note_miss() { groping_ *= 0.8; }

}  // namespace trawl
