#include "core/domain/formats.h"

#include "core/domain/dates.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

const RE2& numeric_date() {
  static const RE2 pattern(R"((\d\d?)[-/.](\d\d?)[-/.](\d{4})(?:[ T]\d\d?:\d\d.*)?)");
  return pattern;
}

/// Its one mark stands before three digits.
const RE2& doubtful_number() {
  static const RE2 pattern(R"((\D*\d{1,3}([.,])\d{3})($|[^\d.,kK万萬][^\d万萬]*))");
  return pattern;
}

bool is_amount(FieldType type) { return type == FieldType::number || type == FieldType::money; }

}  // namespace

bool is_numeric_date(std::string_view text) { return RE2::FullMatch(text, numeric_date()); }

void Formats::learn(FieldType type, std::string_view text) {
  static const RE2 decimals(
      R"((?:\d([.,])(?:\d\d?|\d{4,})|(?:^|[^\d.,])0([.,])\d{3}|,\d{3}(\.)\d{3}|\.\d{3}(,)\d{3})(?:$|[^\d.,]))");
  constexpr int months = 12;
  int first = 0;
  int second = 0;
  if (type == FieldType::date && RE2::FullMatch(text, numeric_date(), &first, &second)) {
    day_first |= first > months;
    month_first |= second > months;
  }
  auto& marks = type == FieldType::money ? money_marks : decimal_marks;
  std::string found[4];
  if (!is_amount(type) || !RE2::PartialMatch(text, decimals, found, found + 1, found + 2, found + 3)) return;
  if (const auto mark = join(found, ""); !contains(marks, mark)) marks += mark;
}

void Formats::fall_back_on(const Formats& other) {
  if (!day_first && !month_first) std::tie(day_first, month_first) = std::pair(other.day_first, other.month_first);
  if (decimal_marks.empty()) decimal_marks = other.decimal_marks;
  if (money_marks.empty()) money_marks = other.money_marks;
}

std::string Formats::settle(FieldType type, std::string text) const {
  int first = 0;
  int second = 0;
  int year = 0;
  if (type == FieldType::date && day_first != month_first &&
      RE2::FullMatch(text, numeric_date(), &first, &second, &year)) {
    return format_date(day_first ? Date{year, second, first} : Date{year, first, second});
  }
  std::string number, mark, rest;
  // A fourth decimal leaves no doubt.
  if (is_amount(type) && RE2::FullMatch(text, doubtful_number(), &number, &mark, &rest) &&
      mark == (type == FieldType::money ? money_marks : decimal_marks)) {
    text = number + '0' + rest;
  }
  return text;
}

bool Formats::leaves_open(FieldType type, std::string_view text) const {
  if (type == FieldType::date) return !day_first && !month_first && is_numeric_date(text);
  return is_amount(type) && (type == FieldType::money ? money_marks : decimal_marks).empty() &&
         RE2::FullMatch(text, doubtful_number());
}

}  // namespace trawl
