#include "extract/records/formats.h"

#include "core/text/ascii.h"

namespace trawl {
namespace {

const RE2& numeric_date() {
  static const RE2 pattern(R"((\d\d?)[-/.](\d\d?)[-/.](\d{4}))");
  return pattern;
}

/// What one field's values have shown.
struct Habits {
  bool day_first = false, month_first = false;
  std::string decimal_marks;
};

void learn(const Match& match, Habits& habits) {
  static const RE2 decimals(R"(\d([.,])(?:\d\d?|\d{4,})(?:$|[^\d.,]))");
  constexpr int months = 12;
  int first = 0;
  int second = 0;
  if (match.field->type == FieldType::date && RE2::FullMatch(match.value, numeric_date(), &first, &second)) {
    habits.day_first |= first > months;
    habits.month_first |= second > months;
  } else if (std::string mark;
             RE2::PartialMatch(match.value, decimals, &mark) && !contains(habits.decimal_marks, mark)) {
    habits.decimal_marks += mark;
  }
}

void settle(Match& match, const Habits& habits, std::string_view language) {
  int first = 0;
  int second = 0;
  int year = 0;
  if (match.field->type == FieldType::date && RE2::FullMatch(match.value, numeric_date(), &first, &second, &year)) {
    const bool is_told = !habits.day_first && !habits.month_first && !language.empty() && language != "en" &&
                         !language.starts_with("zh");
    if (habits.day_first == habits.month_first && !is_told) return;
    if (is_told ? language == "en-us" : habits.month_first) std::swap(first, second);
    match.value = format_date({year, second, first});
  } else if (match.field->type == FieldType::number && habits.decimal_marks.size() == 1) {
    // A fourth decimal leaves no doubt. Money is left alone, as shops mix both uses of a mark.
    RE2::Replace(&match.value, "(^\\D*\\d+[" + habits.decimal_marks + R"(]\d{3})($|[^\d.,]))", R"(\10\2)");
  }
}

}  // namespace

void settle_formats(std::vector<Match>& matches, std::string_view language) {
  std::map<const Field*, Habits> habits;
  const auto has_format = [](const Match& match) {
    return match.field->type == FieldType::date || match.field->type == FieldType::number;
  };
  for (const auto& match : matches) {
    if (has_format(match)) learn(match, habits[match.field]);
  }
  for (auto& match : matches) {
    if (has_format(match) && !match.value.ends_with("万") && !match.value.ends_with('k')) {
      settle(match, habits[match.field], language);
    }
  }
}

}  // namespace trawl
