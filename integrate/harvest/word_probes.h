#pragma once

#include "integrate/harvest/sweep.h"

namespace trawl {

/// Types words into a box: first some that any source may have, and then those of the records found, the commonest that
/// should fit under the cap first. Adds what they bring to `found`. Gives whether they ran dry, which is not proof that
/// nothing is left.
Task<bool> probe_words(const Splitting& splitting, const WordAxis& axis, const Slice& slice, const Catch& whole,
                       IdSet& found);

}  // namespace trawl
