#pragma once

#include "integrate/harvest/sweep.h"

namespace trawl {

/// How far a source was emptied.
struct Emptied {
  Ending ending;
  std::optional<long> claimed;
  std::vector<std::string> open_slices;  ///< Those that are still capped, or could not be read.
  bool is_whole = false;                 ///< What was not found is not there.
};

/// Takes all the records of a source, by splitting each slice that hits its cap until none does. docs/harvest.md has
/// the method.
class Emptying {
 public:
  Emptying(Slices& slices, const Date& now);

  Task<> run();
  /// It may be asked of one that was stopped.
  Emptied result() const;

 private:
  /// The places in `axes_` of those that a slice has not used yet.
  struct Unused {
    std::vector<std::size_t> ranges, choices;
    bool has_words = true, has_used_choice = false;
  };

  Task<std::pair<Catch, bool>> ask(const Slice& slice);
  Splitting splitting_with(const Unused& unused);
  Task<> take(const Slice& slice, Unused unused, IdSet& found);
  Task<> split(const Slice& slice, const Catch& whole, Unused unused, IdSet& found);
  Task<bool> split_once(const Slice& slice, const Catch& whole, Unused& unused, IdSet& found);
  Task<bool> enumerate(std::size_t place, const Slice& slice, const Catch& whole, const Unused& rest, IdSet& found);
  std::optional<std::size_t> best_choice(const Slice& slice, const Catch& whole, const Unused& unused) const;
  void give_up(const Slice& slice, const Catch& got);

  Slices& slices_;
  const MappedSource& source_;
  Date now_;
  Axes axes_;
  Cap cap_;
  std::map<const void*, bool> is_heeded_;  // By axis, once it has been tried.
  /// By how many choices are unused: the count of a slice that a range alone could not split.
  std::map<std::size_t, long> too_thick_;
  std::optional<Catch> root_;
  std::vector<std::pair<Slice, Catch>> open_;
  std::string unsearched_;
  int futile_retries_ = 0;
  bool has_probed_ = false, is_split_by_force_ = false, has_answered_ = false;
};

}  // namespace trawl
