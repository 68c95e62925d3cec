#include "core/html/input_value.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "core/text/ascii.h"

namespace trawl {
namespace {

std::optional<double> floating_point_number(std::string_view text) {
  static const RE2 valid(R"(-?(\d+|\d*\.\d+)([eE][-+]?\d+)?)");
  return RE2::FullMatch(text, valid) ? to_number<double>(text) : std::nullopt;
}

bool is_date(std::string_view text) {
  static const RE2 date(R"((\d{4,5})-(\d\d)-(\d\d))");
  int year = 0;
  unsigned month = 0;
  unsigned day = 0;
  return RE2::FullMatch(text, date, &year, &month, &day) && year > 0 &&
         (std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day)).ok();
}

bool is_time(std::string_view text) {
  static const RE2 time(R"(([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,3})?)?)");
  return RE2::FullMatch(text, time);
}

bool is_week(std::string_view text) {
  using namespace std::chrono;
  static const RE2 week(R"((\d{4,5})-W(\d\d))");
  int number = 0;
  int ordinal = 0;
  if (!RE2::FullMatch(text, week, &number, &ordinal) || number == 0 || ordinal == 0) return false;
  const auto thursday = sys_days(year(number) / January / Thursday[1]) + weeks(ordinal - 1);
  return year_month_day(thursday).year() == year(number);
}

std::string local_date_and_time(std::string_view text) {
  const auto [date, time] = cut(text, contains(text, "T") ? 'T' : ' ');
  if (!is_date(date) || !is_time(time)) return "";
  std::string shortest(time);
  while (contains(shortest, ".") && (shortest.back() == '0' || shortest.back() == '.')) shortest.pop_back();
  if (shortest.size() == 8 && shortest.ends_with(":00")) shortest.resize(5);
  return fmt::format("{}T{}", date, shortest);
}

std::string range_value(const Document& page, NodeId input) {
  const auto number = [&](const char* name) { return floating_point_number(page.attribute(input, name)); };
  const double min = number("min").value_or(0);
  const double max = std::max(min, number("max").value_or(100));
  double value = std::clamp(number("value").value_or(std::midpoint(min, max)), min, max);
  if (!equals_ignoring_case(page.attribute(input, "step"), "any")) {
    const double step = number("step") > 0 ? *number("step") : 1;
    const double base = number("min").value_or(number("value").value_or(0));
    value = base + std::floor((value - base) / step + 0.5) * step;
    if (value > max) value -= step;
    if (value < min) value += step;
  }
  return fmt::format("{:.15g}", value);
}

std::string without_newlines(std::string_view text) { return join(split(text, "\r\n"), ""); }

}  // namespace

std::string input_value(const Document& page, NodeId input, ControlType type) {
  using enum ControlType;
  const auto written = page.find_attribute(input, "value");
  const auto value = written.value_or("");
  const auto kept_if = [&](bool valid) { return std::string(valid ? value : ""); };
  switch (type) {
    case text:
    case search:
    case tel:
    case password: return without_newlines(value);
    case url:
    case email: return without_newlines(trim(value));
    case date: return kept_if(is_date(value));
    case month: return kept_if(is_date(std::string(value) + "-01"));
    case week: return kept_if(is_week(value));
    case time: return kept_if(is_time(value));
    case datetime_local: return local_date_and_time(value);
    case number: return kept_if(floating_point_number(value).has_value());
    case range: return range_value(page, input);
    case color: {
      static const RE2 simple_color("#[0-9a-fA-F]{6}");
      return RE2::FullMatch(value, simple_color) ? to_lower(value) : "#000000";
    }
    case checkbox:
    case radio: return std::string(written.value_or("on"));
    // Browsers send the label that they show, though the standard says the empty value.
    case submit: return std::string(written.value_or(page.tag(input) == Tag::input ? "Submit" : ""));
    case file: return "";
    default: return std::string(value);
  }
}

}  // namespace trawl
