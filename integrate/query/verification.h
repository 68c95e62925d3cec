#pragma once

#include "extract/records/record.h"
#include "integrate/query/translation.h"

namespace trawl {

/// A source's records, held against the query.
struct Verification {
  std::vector<Fields> kept;  ///< With what follows from the query filled in.
  std::size_t contrary = 0;  ///< They contradict a condition that the form took.
  std::size_t unknown = 0;   ///< They do not show a field that the form did not take.
  std::string unknown_field;
  bool is_confirmed = false;  ///< Some record shows a listed value, such as an airport, that was sent.

  /// For when no record is left but unknown ones.
  Ending objection() const {
    return {Outcome::unsupported, "neither its form nor its records can tell the " + unknown_field};
  }
};

/// Conditions on money are left for later, as they hold in one currency only.
Verification verify(const std::vector<Record>& records, const Query& query, const Query& sent);

/// Whether `text` names a listed value of `sent`, as a page does that says what it searched for.
bool echoes_query(std::string_view text, const Query& sent);

bool shows_date(std::string_view text, std::string_view iso_date);

}  // namespace trawl
