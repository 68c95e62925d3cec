#pragma once

#include "integrate/query/translator.h"

/// The inputs of a form by which its source can be cut into slices.
namespace trawl {

/// Both ends of a range, as a line of whole units.
struct RangeAxis {
  enum class Scale : std::uint8_t { days, years, whole, cents, steps };
  /// Whether the site counts a record that is at the upper end. Until that is known, slices overlap.
  enum class Ends : std::uint8_t { unknown, closed, open };

  FormRange range;
  Scale scale = Scale::whole;
  std::vector<double> steps;  ///< The numbers that its selects offer, where they do not count by one.
  long bottom = 0, top = 0;   ///< `top` is beyond it.
  long opening = 0;           ///< Where its last sweep first found records, going down.
  long closing = LONG_MAX;    ///< Below this no sweep has found any, once one has.
  long full_units = 0;        ///< How many have held too many by themselves.
  bool has_open_bottom = true, has_open_top = true;  ///< An end at its limit is left blank.
  Ends ends = Ends::unknown;
  long widest = LONG_MAX;  ///< The site takes no wider span.
  bool is_strict = false;  ///< It objects to a span that it will not search.
  int date_format = 0;

  bool is_fine() const { return scale != Scale::years && scale != Scale::steps; }

  /// For the units from `low` to `high`, both included. Nothing if the form cannot take them.
  std::optional<std::vector<Setting>> settings(const MappedSource& source, long low, long high) const;
  std::string name(long low, long high) const;
};

/// A select, radio buttons or checkboxes.
struct ChoiceAxis {
  std::string label, key, depends_on;
  std::vector<Control::Option> options;
  bool is_forced = false;  ///< It has no option for "any".
};

/// A box for words.
struct WordAxis {
  std::string label;
  std::vector<Setting> beside;  ///< Its operator and its "search by" choice.
  std::string key;
};

struct Axes {
  std::vector<RangeAxis> ranges;
  std::vector<ChoiceAxis> choices;  ///< Those with most options first.
  std::vector<WordAxis> words;      ///< The widest first.
};

/// Those that `query` leaves free; a range, within its bounds. `now` stays the same for one harvest.
Axes axes_of(const Pack& pack, const MappedSource& source, const Query& query, const Date& now);

long day_number(const Date& date);

}  // namespace trawl
