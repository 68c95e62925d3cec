#include "extract/schema/traits.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

template <class Fits>
bool most_options(const Control& control, Fits fits) {
  const auto sample = std::span(control.options).first(std::min<std::size_t>(control.options.size(), 40));
  return 2 * std::count_if(sample.begin(), sample.end(), [&](auto& option) { return fits(option.text); }) >
         std::ssize(sample);
}

ValueType type_of_options(const Control& control) {
  if (most_options(control, [](auto& text) { return to_number<double>(text).has_value(); })) return ValueType::number;
  if (most_options(control, [](auto& text) { return !dates_in(text).empty(); })) return ValueType::date;
  return most_options(control, [](auto& text) { return read_time(text).has_value(); }) ? ValueType::time
                                                                                       : ValueType::choice;
}

/// The words around an attribute that may tell its format or unit.
std::string hints_of(const Captions& captions, const Attribute& attribute) {
  const auto& page = captions.page();
  const auto& control = attribute.main();
  const NodeId node = control.nodes.front();
  auto hints = control.hint + " | " + attribute.label;
  for (const auto* name :
       {"title", "data-date-format", "data-dateformat", "data-format", "format", "onclick", "onfocus", "value"}) {
    hints.append(" | ").append(page.attribute(node, name).substr(0, 200));
  }
  const NodeId last = attribute.controls.back().nodes.back();
  if (const auto note = captions.free_after(last)) {
    const NodeId text = captions.node(note->first);
    const auto own_controls = captions.controls_between(attribute.controls.front().nodes.front(), last + 1);
    if (captions.breaks_between(last, text) == 0 ||
        captions.controls_in(page.common_ancestor(last, text)) <= own_controls) {
      hints += " | " + captions.text(*note);
    }
  }
  return hints;
}

bool has_date_picker(const Document& page, NodeId node) {
  static const RE2 picker(
      R"((?i)date-?(?:time)?-?(?:picker|editor|input)|ant-picker|flatpickr|wdate|laydate|calendar)");
  for (int level = 0; level < 3 && page.tag(node) != Tag::form && node > 0; ++level, node = page.parent(node)) {
    if (level > 0 && page.end(node) - node > 40) break;
    for (const auto* name : {"class", "data-provide", "onclick", "onfocus"}) {
      if (RE2::PartialMatch(page.attribute(node, name), picker)) return true;
    }
  }
  return false;
}

ValueType type_of_box(const Document& page, const Attribute& attribute) {
  static const RE2 digits_only(R"(\^?(?:\\d|\[0-9\])(?:[*+]|\{[\d,]+\})\$?)");
  const auto& control = attribute.main();
  const NodeId node = control.nodes.front();
  const auto wording = split_identifier(control.key) + " | " + attribute.label + " | " + control.hint;
  if (!attribute.format.empty() || lexicon("date_word").occur_in(wording) || has_date_picker(page, node)) {
    return ValueType::date;
  }
  const auto mode = page.attribute(node, "inputmode");
  const bool takes_digits =
      mode == "numeric" || mode == "decimal" || RE2::FullMatch(page.attribute(node, "pattern"), digits_only);
  return !attribute.unit.empty() || (takes_digits && !lexicon("code_word").occur_in(wording)) ? ValueType::number
                                                                                              : ValueType::text;
}

ValueType type_of(const Document& page, const Attribute& attribute) {
  using enum ControlType;
  const auto& control = attribute.main();
  if (control.type == checkbox && control.options.size() == 1) {
    return attribute.controls.size() == 1 ? ValueType::boolean : ValueType::choice;
  }
  if (!control.options.empty()) return type_of_options(control);
  if (control.type == select || (control.is_widget && page.has_attribute(control.nodes.front(), "readonly"))) {
    return ValueType::choice;
  }
  if (control.type == number || control.type == range) return ValueType::number;
  if (control.type == time) return ValueType::time;
  if (control.type >= date && control.type <= datetime_local) return ValueType::date;
  return is_text_box(control.type) ? type_of_box(page, attribute) : ValueType::text;
}

std::string format_of(const Document& page, const Attribute& attribute, const std::string& hints) {
  const auto& control = attribute.main();
  if (control.is_widget && control.type == ControlType::number && is_date_part(control.role)) {
    auto shown = visible_text(
        page, page.common_ancestor(attribute.controls.front().nodes.front(), attribute.controls.back().nodes.back()));
    std::erase(shown, ' ');
    return date_format_in(shown).value_or("");
  }
  if (control.type == ControlType::date) return std::string(iso_format);
  if (control.type == ControlType::month) return "YYYY-MM";
  return is_text_box(control.type) && !is_date_part(control.role) ? date_format_in(hints).value_or("") : "";
}

std::string unit_of(const Attribute& attribute, const std::string& hints) {
  constexpr std::string_view units =
      R"(US\$|[$€£¥￥]|USD|EUR|GBP|CNY|RMB|万元|万公里|元|公里|平方米|㎡|%|km|kg|miles|mi|lbs|sq\.? ?ft|m²|m2)";
  static const RE2 beside(fmt::format(R"((?i)(?:[(（\[]\s*(?:in )?|\bin |\| )({})\s*(?:[)）\]:：|]|$))", units));
  static const RE2 with_amount(fmt::format(R"((?i)(US\$|[$€£¥￥]) ?\d|\d ?({})(?:$|[^a-z]))", units));
  std::string unit;
  std::string after;
  if (RE2::PartialMatch(hints, beside, &unit)) return unit;
  const bool has_amounts =
      most_options(attribute.main(), [&](auto& text) { return RE2::PartialMatch(text, with_amount, &unit, &after); });
  return has_amounts ? unit + after : "";
}

Use use_of(const Attribute& attribute) {
  const auto& control = attribute.main();
  const auto wording = attribute.label + " | " + split_identifier(control.name);
  const auto says = [&](const char* name) {
    return lexicon(name).occur_in(wording) ||
           most_options(control, [&](auto& text) { return lexicon(name).occur_in(text); });
  };
  const bool has_counts = control.options.size() > 1 && most_options(control, [](auto& text) {
                            return to_number<int>(cut(text, ' ').first).value_or(0) >= 5;
                          });
  if (says("page_size") || (has_counts && lexicon("page_size_hint").occur_in(wording))) return Use::page_size;
  return (!control.options.empty() || control.type == ControlType::select || control.is_widget) && says("sort_order")
             ? Use::sort
             : Use::condition;
}

bool is_required(const Captions& captions, const Attribute& attribute) {
  const auto& page = captions.page();
  static const RE2 styled(R"((?:^| )(?:is-)?required(?:$| ))");
  static const RE2 marked(R"((?i)^[*＊]|[*＊][\s:：]*$|[(（,] ?(?:required|必填|必选)[)）.])");
  const auto is_marked = [&](const Control& control) {
    // Component libraries draw the asterisk by a style of the row.
    NodeId row = control.nodes.front();
    for (int level = 0; level < 7 && row > 0; ++level) {
      if (captions.controls_in(page.parent(row)) > attribute.controls.size()) break;
      row = page.parent(row);
      if (RE2::PartialMatch(page.attribute(row, "class"), styled)) return true;
    }
    return page.has_attribute(control.nodes.front(), "required") ||
           page.attribute(control.nodes.front(), "aria-required") == "true";
  };
  return RE2::PartialMatch(attribute.label, marked) ||
         std::any_of(attribute.controls.begin(), attribute.controls.end(), is_marked);
}

/// A select with nothing to choose yet is filled when the select before it changes.
bool waits_for(const Document& page, const Control& control, const Control& before) {
  const auto is_select = [](const Control& one) {
    return one.type == ControlType::select || (one.is_widget && is_text_box(one.type));
  };
  const bool is_disabled = page.has_attribute(control.nodes.front(), "disabled") ||
                           page.attribute(control.nodes.front(), "aria-disabled") == "true";
  return is_select(control) && is_select(before) &&
         (is_disabled || (!control.is_widget && control.options.size() <= 1));
}

}  // namespace

void read_traits(const Captions& captions, std::vector<Attribute>& attributes) {
  const auto& page = captions.page();
  const auto is_hidden = [&](const Attribute& attribute) {
    return page.is_hidden(page.parent(attribute.main().nodes.front()));
  };
  const bool shows_any = !std::all_of(attributes.begin(), attributes.end(), is_hidden);
  const Control* before = nullptr;
  for (auto& attribute : attributes) {
    const auto hints = hints_of(captions, attribute);
    attribute.format = format_of(page, attribute, hints);
    if (attribute.unit.empty()) attribute.unit = unit_of(attribute, hints);
    if (attribute.type == ValueType::text) attribute.type = type_of(page, attribute);
    attribute.use = use_of(attribute);
    attribute.is_required = is_required(captions, attribute);
    attribute.is_concealed = shows_any && is_hidden(attribute);
    for (const auto& control : attribute.controls) {
      if (before && waits_for(page, control, *before)) attribute.depends_on = before->key;
      before = &control;
    }
  }
}

}  // namespace trawl
