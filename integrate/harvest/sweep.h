#pragma once

#include "integrate/harvest/axes.h"
#include "integrate/harvest/cap.h"

namespace trawl {

/// What a way of splitting needs of the harvest that uses it.
struct Splitting {
  Slices& slices;
  Cap& cap;
  const MappedSource& source;
  /// Reads a slice as far as is worth it, and says whether it may hold more.
  std::function<Task<std::pair<Catch, bool>>(const Slice&)> ask;
  /// Splits such a slice by the other axes, and adds what that finds.
  std::function<Task<>(const Slice&, const Catch&, IdSet&)> go_deeper;
  /// Notes a slice that could not be read.
  std::function<void(const Slice&, const Catch&)> give_up;
};

/// Whether a source heeds a range. It also finds the format of its dates, and the span that it takes.
Task<bool> try_range(const Splitting& splitting, RangeAxis& axis, const Slice& slice, const Catch& whole,
                     const Date& now);

/// Goes down a range in bites, each as wide as the records just found suggest will fit under the cap, and halves those
/// that do not. Adds the records of `slice` to `found`. Gives the span that it left unsearched, if any.
Task<std::string> sweep(const Splitting& splitting, RangeAxis& axis, const Slice& slice, const Catch& whole,
                        IdSet& found);

}  // namespace trawl
