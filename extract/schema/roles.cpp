#include "extract/schema/roles.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/date_parts.h"
#include "extract/schema/wording.h"

namespace trawl {
namespace {

template <class Fits>
double share_of_options(const Control& control, Fits fits) {
  const auto sample = std::span(control.options).first(std::min<std::size_t>(control.options.size(), 30));
  const auto fitting = std::count_if(sample.begin(), sample.end(), [&](auto& option) { return fits(option.text); });
  return sample.empty() ? 0 : static_cast<double>(fitting) / static_cast<double>(sample.size());
}

Role role_by_options(const Control& control) {
  static const RE2 meridiem(R"((?i)[ap]\.?m\.?|上午|下午)");
  static const RE2 minute(R"(:?[0-5][05])");
  const auto share = [&](const char* name) {
    return share_of_options(control, [&](auto& text) { return lexicon(name).occur_in(text); });
  };
  if (control.options.size() <= 3 &&
      share_of_options(control, [](auto& text) { return RE2::FullMatch(text, meridiem); }) > 0.6) {
    return Role::meridiem;
  }
  if (share_of_options(control, [](auto& text) { return read_time(text) || lexicon("time_of_day").occur_in(text); }) >
      0.5) {
    return Role::time;
  }
  if (control.options.size() >= 2 &&
      share_of_options(control, [](auto& text) { return RE2::FullMatch(text, minute); }) == 1 &&
      control.options.front().text.ends_with("00")) {
    return Role::minute;
  }
  if (control.options.size() > 25) return Role::value;
  static const RE2 sign(
      R"((?i)[<>=!≠≤≥]{1,2}(?: '')?|(?:not )?(?:like|in)\b.*|is (?:not )?null|and|or|not|and not|并且|或者|不含|与|或|非)");
  if (share_of_options(
          control, [](auto& text) { return RE2::FullMatch(text, sign) || lexicon("operator").occur_in(text); }) > 0.5) {
    return Role::operator_;
  }
  if (share_of_options(control, [](auto& text) { return !unit_in(text).empty(); }) > 0.5) return Role::unit;
  return control.options.size() > 1 && share("searched_field") >= 0.5 ? Role::field : Role::value;
}

bool is_companion(Role role) { return role >= Role::time; }

}  // namespace

Role end_of_range(const Control& control) {
  const auto prompt = control.options.empty() ? control.hint : control.options.front().text;
  for (const auto& wording : {control.label, prompt, split_identifier(control.name)}) {
    const bool is_low = lexicon("range_low").occur_in(wording);
    if (is_low != lexicon("range_high").occur_in(wording)) return is_low ? Role::minimum : Role::maximum;
  }
  return Role::value;
}

bool is_box(const Control& control) {
  return (is_text_box(control.type) && !control.is_widget) || control.type == ControlType::number ||
         control.type == ControlType::textarea;
}

Role likely_role(const Element& element) {
  const auto& control = element.control;
  if (element.suffix == "时" || element.suffix == "時" || element.suffix == "点") return Role::hour;
  if (element.suffix == "分" && !control.options.empty() && control.options.front().text.starts_with('0')) {
    return Role::minute;
  }
  if (const Role role = date_role(control); role != Role::value) return role;
  if (const Role role = role_by_options(control); role != Role::value) return role;
  if (control.type == ControlType::time) return Role::time;
  const auto name = words(split_identifier(control.name));
  const bool is_named_so = !name.empty() && (name.back() == "column" || name.back() == "field");
  if (control.options.size() > 1 && (is_named_so || lexicon("search_by").include(control.label))) return Role::field;
  return element.is_choice() ? Role::value : end_of_range(control);
}

void settle_roles(Attribute& attribute, bool has_joint) {
  auto& controls = attribute.controls;
  const auto count = [&](auto is_so) {
    return std::count_if(controls.begin(), controls.end(), [&](auto& control) { return is_so(control.role); });
  };
  const auto has = [&](Role role) { return count([&](Role own) { return own == role; }) > 0; };
  const bool is_span_of_dates = has_joint && count(is_date_part) > 2;
  if (is_span_of_dates) {
    attribute.type = ValueType::range;
    return;
  }
  const bool is_date = !has_joint && count(is_date_part) > 1 && (has(Role::month) || has(Role::month_year));
  const bool is_time = !is_date && controls.size() > 1 && (has(Role::minute) || has(Role::meridiem));
  std::vector<Control*> values;
  for (auto& control : controls) {
    if (is_date ? is_date_part(control.role) || is_companion(control.role)
                : is_companion(control.role) || control.role == Role::minute || control.role == Role::meridiem) {
      continue;
    }
    control.role = control.role == Role::minute || control.role == Role::meridiem ? control.role : Role::part;
    if (control.role == Role::part && !is_date) values.push_back(&control);
  }
  if (is_date) {
    attribute.type = ValueType::date;
    return;
  }
  // What is typed is the value, and a choice beside it only qualifies it.
  if (std::any_of(values.begin(), values.end(), [](auto* control) { return !is_checkable(control->type); })) {
    std::erase_if(values, [](auto* control) { return is_checkable(control->type); });
  }
  if (values.empty()) values.push_back(&controls.back());
  const auto wording = [](const Control* control) {
    return control->label + " | " + control->hint + " | " + split_identifier(control->name);
  };
  const bool is_range = values.size() == 2 && values[0]->type == values[1]->type && !is_checkable(values[0]->type) &&
                        !is_time &&
                        (has_joint || end_of_range(*values[1]) == Role::maximum ||
                         lexicon("range_subject").occur_in(attribute.label + " | " + wording(values[0])));
  if (is_range) {
    attribute.type = ValueType::range;
    values[0]->role = Role::minimum;
    values[1]->role = Role::maximum;
  } else if (is_time) {
    attribute.type = ValueType::time;
    values[0]->role = Role::hour;
  } else {
    const auto box = std::find_if(values.begin(), values.end(), [](auto* control) { return is_box(*control); });
    (box == values.end() ? values[0] : *box)->role = Role::value;
    for (auto* control : values) {
      if (is_checkable(control->type)) control->role = Role::value;
    }
  }
}

}  // namespace trawl
