#pragma once

#include "core/domain/pack.h"

namespace trawl {

enum class Comparison : std::uint8_t { equal, at_most, at_least };
inline constexpr auto comparison_signs = names_of<Comparison>("=", "<=", ">=");

struct Condition {
  const Field* field = nullptr;
  Comparison comparison = Comparison::equal;
  Value value;                     ///< `raw` is what the user typed.
  std::vector<std::string> codes;  ///< For a list: all that the value may mean.
  bool is_loose = false;           ///< As sent: it went into a box that finds more than it asks for.
  bool is_withheld = false;        ///< It is an amount in our currency, which the site may not share.

  const std::string& name() const { return field->name; }
  /// As `parse_query` reads it.
  std::string text() const;
  /// Text matches by words, in any case.
  bool holds(const Value& shown) const;
};

using Query = std::vector<Condition>;

/// Reads `field=value`, `field<=value` and `field>=value`. Throws a `UsageError` for an unknown field or an impossible
/// value. The conditions point into `pack`.
Query parse_query(const Pack& pack, const std::vector<std::string>& words);

/// Its conditions as text, in one order however they were given.
std::vector<std::string> words_of(const Query& query);

/// What stands before each condition's sign.
std::vector<std::string> names_in(const std::vector<std::string>& words);

bool is_given(const Query& query, std::string_view field);

/// Adds a condition for each field that has a default and is not given.
Query with_defaults(const Pack& pack, Query query);

/// Throws as `parse_query` does.
Condition make_condition(const Field& field, Comparison comparison, const std::string& text);

/// The pack's example as words for a command line; or a pattern if it has none.
std::string example_query(const Pack& pack);

}  // namespace trawl
