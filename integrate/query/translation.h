#pragma once

#include <variant>

#include "integrate/query/outcome.h"
#include "integrate/query/translator.h"

namespace trawl {

/// One submission's worth of a query.
struct Ask {
  Query query;
  Guess guess;
  std::vector<Setting> narrowing;  ///< On top of the query's.
  bool may_send_none = false;      ///< The form is sent even if it takes none of the conditions.
};

inline const Ending takes_no_condition{Outcome::unsupported, "its form takes none of the conditions"};

/// Where a form takes a field's value: its own attribute, else one of `else_in`, else for words and codes the keyword
/// box. Null if nowhere.
const Mapping* mapping_to_take(const MappedSource& source, const Field& field);

/// Splits a query for a form that takes one code or one band at a time, as where a city has three airports.
std::vector<Query> split_query(const MappedSource& source, const Query& query);

struct Submissions {
  std::vector<Ask> asks;
  std::string unsearched;  ///< The label of a forced choice that has too many options to ask for each; or "".
};

/// Those parts, each for every option of a choice that has no "any".
Submissions submissions_for(const Pack& pack, const MappedSource& source, const Query& query);

/// Puts the conditions into the form's terms, or the nearest wider ones; the rest is left to be filtered. Gives an
/// `unsupported` ending if the form takes none, or has a control for one that decides which records are shown and
/// cannot take its value.
std::variant<Translation, Ending> translate(const Pack& pack, const MappedSource& source, const Form& form,
                                            const Ask& ask);

}  // namespace trawl
