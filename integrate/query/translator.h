#pragma once

#include "core/domain/dates.h"
#include "integrate/mediate/ranges.h"
#include "integrate/query/condition.h"
#include "integrate/query/settings.h"

namespace trawl {

struct Translation {
  std::vector<Setting> settings;
  Query sent;  ///< As the form was given them, which may be wider than asked: a city for one of its airports.
  bool guessed_spelling = false;
  bool expects_suggestion = false;  ///< A box that was typed into may want one of its own suggestions picked.
  std::string guessed_date;         ///< As typed, if its format was a guess.
  bool is_date_doubtful = false;    ///< The site may have read it with day and month swapped.
  int isbn_digits = 0;              ///< Of the ISBN that was typed.
};

/// The narrowest option that covers `code`, and of those the plainest: "Economy" before "Basic Economy". Or null.
const Control::Option* option_for_code(const ValueList& list, const Control& control, const std::string& code);

bool wants_code_only(const Attribute& attribute);

/// Writes values into a source's controls as they want them. A setter gives false, with nothing set, if it cannot.
class Translator {
 public:
  Translator(const MappedSource& source, Guess guess) : source_(source), guess_(guess) {}

  bool set(const Attribute& attribute, Condition condition);
  /// The same, where an attribute may serve several fields, but one at a time.
  bool set(const Mapping& mapping, Condition condition);

  /// Sets one end of a range, or both for `=`. A select takes its nearest option that is no narrower.
  bool set(const FormRange& range, Condition condition);
  /// Chooses the narrowest band that holds all the `conditions`, which are on one field.
  bool set_band(const Control& control, const Query& conditions);
  bool set_date(const Attribute& attribute, const Date& date);

  /// False if it has to have a value.
  bool clear(const Attribute& attribute);
  bool is_set(const Control& control) const;
  bool put(const Control& control, std::string value, bool checked = true);

  Translation& result() { return result_; }

 private:
  template <class Fits>
  bool choose(const Control& control, Fits fits);
  /// Keeps what was set since `before` for `condition` if it was `taken`, and else undoes it.
  bool conclude(std::size_t before, bool taken, Condition condition);
  bool set_end(const Attribute& end, bool is_low, bool is_date, Condition& condition);
  std::string in_guessed_format(const Date& date);
  bool set_listed(const Attribute& attribute, Condition& condition);
  std::string spelling(const Attribute& attribute, Condition& condition);
  bool choose_by_words(const Control& control, const Condition& condition);
  bool set_plain(const Attribute& attribute, const Condition& condition);
  void choose_operator(const Attribute& attribute, const Condition& condition);

  const MappedSource& source_;
  Guess guess_;
  Translation result_;
};

}  // namespace trawl
