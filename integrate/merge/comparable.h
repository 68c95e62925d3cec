#pragma once

#include <span>

#include "integrate/merge/sheet.h"

namespace trawl {

/// Its words, without case, accents or punctuation. A model code such as `KDL-40V4100` stays one word.
std::string comparable_text(std::string_view text);

/// One column of a user's table, in the form in which it is compared with another table's.
struct ComparableColumn {
  Sheet::Kind kind = Sheet::Kind::text;
  bool is_isbn = false;
  std::vector<std::string> cells;
};

/// Finds what most of the cells are, and how this column writes dates and decimals.
ComparableColumn comparable_column(std::span<const std::string_view> cells);

}  // namespace trawl
