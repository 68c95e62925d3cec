#pragma once

#include "core/domain/pack.h"

namespace trawl {

/// How one source writes the values that can be read in two ways, `03/04/2027` and `3.350`, as its other values show.
struct Formats {
  bool day_first = false, month_first = false;
  std::string decimal_marks;  ///< Of its numbers.
  std::string money_marks;    ///< The decimal marks of its money.

  void learn(FieldType type, std::string_view text);
  /// Takes what it does not know yet from `other`.
  void fall_back_on(const Formats& other);

  /// `text`, written so that `read_value` reads it as it is meant, if that is known.
  std::string settle(FieldType type, std::string text) const;
  /// Whether other values could yet change how `text` is read.
  bool leaves_open(FieldType type, std::string_view text) const;

  bool operator==(const Formats&) const = default;
};

/// Day and month in digits before the year, in either order.
bool is_numeric_date(std::string_view text);

}  // namespace trawl
