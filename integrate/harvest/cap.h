#pragma once

#include "integrate/harvest/slices.h"

namespace trawl {

/// Learns how many records a source shows for one search, whether it says so, keeps silent, or refuses.
class Cap {
 public:
  /// Whether a slice's other pages are worth reading: not if it claims more than will be shown.
  bool reads_on(const Catch& first_page) const { return stated_ == 0 || first_page.claimed <= stated_; }

  /// Takes note of a slice, and says whether it may hold more than it showed.
  bool judge(const Catch& got);

  /// Whether that is certain, given all that the source has been found to hold.
  bool is_sure(const Catch& got, std::size_t found) const;

  /// 0 if it is unknown.
  long size() const { return stated_ > 0 ? stated_ : is_suspect_ ? most_shown_ : 0; }
  /// Whether its claims count what it does not show.
  bool has_true_claims() const { return stated_ > 0; }

  /// How many records a slice should be aimed at.
  double target() const;
  void note_miss();

 private:
  long stated_ = 0, most_shown_ = 0;
  int repeats_ = 0;  // Of `most_shown_`.
  bool has_refused_ = false;
  bool is_suspect_ = false;  // Of `most_shown_`.
  double groping_ = 0;       // The target, where only refusals show the cap.
};

}  // namespace trawl
