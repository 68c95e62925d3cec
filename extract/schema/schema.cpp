#include "extract/schema/schema.h"

#include <algorithm>

#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/grouping.h"
#include "extract/schema/labels.h"

namespace trawl {
namespace {

/// A hidden text box among visible controls is a trap for robots, or state. A hidden select or checkbox is more
/// often one that a styled widget stands in for.
std::vector<const FormControl*> controls_for_people(const Document& page, const Form& form) {
  std::vector<const FormControl*> controls;
  for (const auto& control : form.controls) {
    if (control.is_fillable()) controls.push_back(&control);
  }
  if (std::any_of(controls.begin(), controls.end(), [&](auto* control) { return !page.is_hidden(control->node); })) {
    std::erase_if(controls, [&](auto* control) { return is_text_box(control->type) && page.is_hidden(control->node); });
  }
  return controls;
}

/// The words beside a radio button or checkbox.
std::string choice_text(const Document& page, Captions& captions, NodeId node) {
  auto text = captions.declared_label(node);
  for (Caption* caption : {captions.after(node), captions.before(node)}) {
    if (!text.empty() || !caption || caption->taken) continue;
    const NodeId shared = page.common_ancestor(caption->first, node);
    if (page.tag(shared) == Tag::tbody) continue;
    caption->taken = true;
    text = caption->text;
  }
  return text.empty() ? collapse_space(page.attribute(node, "aria-label")) : text;
}

std::vector<Element> read_elements(const Document& page, const Form& form, Captions& captions) {
  std::vector<Element> elements;
  std::unordered_map<std::string_view, std::size_t> choice_sets;
  for (const auto* field : controls_for_people(page, form)) {
    const bool checkable = is_checkable(field->type);
    const auto label = checkable ? choice_text(page, captions, field->node) : captions.declared_label(field->node);
    if (checkable && !choice_sets.try_emplace(field->key, elements.size()).second) {
      auto& set = elements[choice_sets[field->key]];
      set.last = field->node;
      set.attribute.label = set.attribute.controls.front().label = "";
      set.attribute.controls.front().options.push_back({field->value, label});
      continue;
    }
    Control control{field->key, field->name, field->type, label,
                    collapse_space(page.attribute(field->node, "placeholder"))};
    if (checkable) control.options.push_back({field->value, label});
    for (const auto& option : field->options) control.options.push_back({option.value, collapse_space(option.text)});
    elements.push_back({field->node, field->node, {.label = label, .controls = {std::move(control)}}});
  }
  return elements;
}

ValueType type_of_options(const Control& control) {
  const auto most = [&](auto fits) {
    return 2 * static_cast<std::size_t>(std::count_if(control.options.begin(), control.options.end(), fits)) >
           control.options.size();
  };
  if (most([](auto& option) { return to_number<double>(option.text).has_value(); })) return ValueType::number;
  if (most([](auto& option) { return !dates_in(option.text).empty(); })) return ValueType::date;
  return most([](auto& option) { return read_time(option.text).has_value(); }) ? ValueType::time : ValueType::choice;
}

void infer_type(const Document& page, Captions& captions, Element& element) {
  auto& attribute = element.attribute;
  const auto& control = attribute.controls.front();
  if (attribute.type != ValueType::text) return;
  if (!control.options.empty()) {
    attribute.type = control.type == ControlType::checkbox && control.options.size() == 1 ? ValueType::boolean
                                                                                          : type_of_options(control);
  } else if (control.type == ControlType::number || control.type == ControlType::range) {
    attribute.type = ValueType::number;
  } else if (control.type == ControlType::time) {
    attribute.type = ValueType::time;
  } else if (control.type == ControlType::date) {
    attribute.type = ValueType::date;
    attribute.format = iso_format;
  } else if (is_text_box(control.type)) {
    auto hints = control.hint + " | " + attribute.label;
    for (const auto* name : {"title", "data-date-format", "data-format", "value"}) {
      hints.append(" | ").append(page.attribute(element.first, name));
    }
    if (const auto* note = captions.after(element.first); note && !note->taken) hints += " | " + note->text;
    attribute.format = date_format_in(hints).value_or("");
    const auto own_words = split_identifier(control.key) + " | " + attribute.label;
    if (!attribute.format.empty() || lexicon("date_word").occur_in(own_words) ||
        contains(to_lower(page.attribute(element.first, "class")), "datepicker")) {
      attribute.type = ValueType::date;
    }
  }
}

}  // namespace

bool Schema::is_one_box() const {
  const auto count = [&](ValueType type) {
    return std::count_if(attributes.begin(), attributes.end(), [&](auto& attribute) { return attribute.type == type; });
  };
  const auto scopes = count(ValueType::choice) + count(ValueType::boolean);
  return count(ValueType::text) == 1 && scopes <= 1 && 1 + scopes == std::ssize(attributes);
}

Schema extract_schema(const Document& page, const Form& form) {
  Captions captions(page, form);
  auto elements = group_dates(read_elements(page, form, captions));
  label_elements(page, captions, elements);
  for (auto& element : elements) {
    infer_type(page, captions, element);
    if (auto& controls = element.attribute.controls; controls.size() == 1) {
      controls.front().label = element.attribute.label;
    }
  }
  Schema schema;
  for (auto& element : group_companions(page, captions, std::move(elements))) {
    schema.attributes.push_back(std::move(element.attribute));
  }
  return schema;
}

}  // namespace trawl
