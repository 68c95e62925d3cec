#include "extract/schema/date_parts.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// What an option says: a month by name, a year, and a number that may be a day or a month.
struct Parts {
  int named_month = 0, year = 0, number = 0;
  int month() const { return named_month ? named_month : number; }
};

Parts read_parts(std::string_view text) {
  Parts parts{.named_month = month_named(trim(text))};
  const auto pieces = words(text);
  if (pieces.size() > 4) return {};
  for (const auto& word : pieces) {
    const int number = to_number<int>(word).value_or(0);
    if (number >= 1900 && number < 2100) {
      parts.year = number;
    } else if (number > 0 && parts.named_month && !parts.year) {
      parts.year = 2000 + number;
    } else if (number > 0 && !parts.number) {
      parts.number = number;
    } else if (const int month = month_named(word)) {
      parts.named_month = month;
    }
  }
  return parts;
}

Role role_by_options(const std::vector<Control::Option>& options) {
  std::size_t days = 0, months = 0, named_months = 0, years = 0, months_of_years = 0;
  for (const auto& option : options) {
    const auto parts = read_parts(option.text);
    const bool has_month = parts.month() >= 1 && parts.month() <= 12;
    if (parts.year) {
      ++(has_month ? months_of_years : years);
    } else {
      days += parts.number >= 1 && parts.number <= 31;
      months += has_month;
      named_months += parts.named_month > 0;
    }
  }
  const auto fills = [&](std::size_t count) {
    return count > 0 && count + 2 >= options.size() && count * 2 >= options.size();
  };
  if (fills(months_of_years)) return Role::month_year;
  if (fills(years)) return Role::year;
  if (fills(days) && days >= 28 && days <= 31) return Role::day;
  return fills(named_months) || (fills(months) && months == 12) ? Role::month : Role::value;
}

Role role_by_hint(const Control& control) {
  const auto name = words(split_identifier(control.name));
  const auto prompt = control.options.empty() ? control.hint : control.options.front().text;
  // In Chinese the word follows its box, and so may have been taken for the next one's label.
  for (const auto& hint :
       {prompt, name.empty() || (name.back().size() == 1 && !contains(to_lower(control.name), "_")) ? "" : name.back(),
        has_chinese(control.label) ? "" : control.label}) {
    if (lexicon("day_name").include(hint)) return Role::day;
    if (lexicon("month_name").include(hint)) return Role::month;
    if (lexicon("year_name").include(hint)) return Role::year;
  }
  return Role::value;
}

}  // namespace

Role date_role(const Control& control) {
  constexpr std::size_t most_options = 200;
  if (control.type == ControlType::select && control.options.size() > 1) {
    if (control.options.size() > most_options) return Role::value;
    // Twelve names in a language that we cannot read are months if the select says so.
    const Role role = role_by_options(control.options);
    return role != Role::value || control.options.size() < 12 || control.options.size() > 13 ||
                   role_by_hint(control) != Role::month
               ? role
               : Role::month;
  }
  return is_checkable(control.type) ? Role::value : role_by_hint(control);
}

bool option_is_date(Role role, std::string_view option_text, const Date& date) {
  const auto parts = read_parts(option_text);
  switch (role) {
    case Role::day: return parts.number == date.day;
    case Role::month: return parts.month() == date.month;
    case Role::year: return parts.year == date.year || parts.number == date.year % 100;
    case Role::month_year: return parts.month() == date.month && parts.year == date.year;
    default: {
      const auto dates = dates_in(option_text);
      return !dates.empty() && (dates[0] == date || dates[0] == Date{0, date.month, date.day});
    }
  }
}

}  // namespace trawl
