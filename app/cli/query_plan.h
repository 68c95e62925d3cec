#pragma once

#include "app/cli/target.h"

namespace trawl {

/// The queries of one call: its conditions, or each row of `--queries` with those beside it.
struct Queries {
  std::vector<Query> queries;
  std::vector<RowMark> marks;  ///< None without a file.
  long bad_rows = 0;           ///< Each has been reported.

  const RowMark* mark(std::size_t place) const { return marks.empty() ? nullptr : &marks[place]; }
};

Queries queries_of(const Arguments& arguments, Target& target);

/// What each source will be sent of the first query; and with `--dry-run`, what all of them will cost.
void print_plan(const Arguments& arguments, const Target& target, const Queries& asked, bool is_taken);

}  // namespace trawl
