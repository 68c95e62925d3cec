#pragma once

#include <variant>

#include "integrate/mediate/mapped_source.h"
#include "integrate/query/condition.h"
#include "integrate/query/outcome.h"
#include "integrate/query/settings.h"

namespace trawl {

/// What to do where a form does not say what it wants.
struct Guess {
  bool other_spelling = false;  ///< A name where a code seemed likelier, or the reverse.
  int date_format = 0;          ///< `YYYY-MM-DD` is 0, and the usual one of the page's country 1.

  static constexpr int date_formats = 4;
};

struct Translation {
  std::vector<Setting> settings;
  Query sent;  ///< As the form was given them, which may be wider than asked: a city for one of its airports.
  bool guessed_spelling = false;
  bool expects_suggestion = false;  ///< A box that was typed into may want one of its own suggestions picked.
  std::string guessed_date;         ///< As typed, if its format was a guess.
  bool is_date_doubtful = false;    ///< The site may have read it with day and month swapped.
};

inline const Ending takes_no_condition{Outcome::unsupported, "its form takes none of the conditions"};

/// Where a form takes a field's value: its own attribute, else one of `else_in`, else for words and codes the keyword
/// box. Null if nowhere.
const Mapping* mapping_to_take(const MappedSource& source, const Field& field);

/// Splits a query for a form that takes one code at a time, as where a city has three airports to choose from.
std::vector<Query> split_query(const MappedSource& source, const Query& query);

/// Puts the `=` conditions into the form's terms; the others are left to be filtered. Gives an `unsupported` ending
/// if the form takes none, or has a control for one that decides which records are shown and cannot take its value.
std::variant<Translation, Ending> translate(const Pack& pack, const MappedSource& source, const Form& form,
                                            const Query& query, Guess guess);

}  // namespace trawl
