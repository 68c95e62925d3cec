#include "core/html/form.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/html/input_value.h"
#include "core/html/loose_forms.h"
#include "core/html/widgets.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

std::string child_text(const Document& page, NodeId node) {
  std::string text;
  for (const NodeId inner : page.descendants(node)) {
    if (page.tag(inner) == Tag::text && page.tag(page.parent(inner)) != Tag::script) text += page.text(inner);
  }
  return text;
}

Destination read_destination(const Document& page, NodeId node, const std::string& prefix) {
  const auto read = [&](const char* name) {
    return std::optional<std::string>(page.find_attribute(node, prefix + name));
  };
  return {read("action"), read("method"), read("enctype")};
}

ControlType read_type(const Document& page, NodeId node) {
  using enum ControlType;
  const Tag tag = page.tag(node);
  if (tag != Tag::input && tag != Tag::button) return tag == Tag::select ? select : textarea;
  const auto type = control_type_names.find(to_lower(page.attribute(node, "type")));
  if (tag == Tag::button) return type == reset || type == button ? *type : submit;
  return type && *type < select ? *type : text;
}

// https://html.spec.whatwg.org/#concept-fe-disabled
bool is_disabled(const Document& page, NodeId control) {
  for (NodeId child = control, above = page.parent(child); above != no_node;
       child = above, above = page.parent(above)) {
    if (page.tag(above) != Tag::fieldset || !page.has_attribute(above, "disabled")) continue;
    if (page.tag(child) != Tag::legend) return true;
    NodeId first_legend = above + 1;
    while (first_legend < child && page.tag(first_legend) != Tag::legend) first_legend = page.end(first_legend);
    if (first_legend != child) return true;
  }
  return page.has_attribute(control, "disabled");
}

// https://html.spec.whatwg.org/#selectedness-setting-algorithm
std::vector<FormControl::Option> read_options(const Document& page, NodeId select) {
  std::vector<FormControl::Option> options;
  const bool multiple = page.has_attribute(select, "multiple");
  std::optional<std::size_t> chosen;
  for (const NodeId node : page.descendants(select)) {
    if (page.tag(node) != Tag::option) continue;
    const auto text = join(split(child_text(page, node), " \t\n\r\f"), " ");
    const auto label = page.attribute(node, "label");
    const NodeId group = page.parent(node);
    const bool selected = page.has_attribute(node, "selected");
    if (selected && chosen && !multiple) options[*chosen].selected = false;
    if (selected) chosen = options.size();
    options.push_back({.value = std::string(page.find_attribute(node, "value").value_or(text)),
                       .text = label.empty() ? text : std::string(label),
                       .selected = selected,
                       .disabled = page.has_attribute(node, "disabled") ||
                                   (page.tag(group) == Tag::optgroup && page.has_attribute(group, "disabled"))});
  }
  if (!chosen && !multiple && to_number<int>(trim(page.attribute(select, "size"))).value_or(1) <= 1) {
    const auto first =
        std::find_if(options.begin(), options.end(), [](const auto& option) { return !option.disabled; });
    if (first != options.end()) first->selected = true;
  }
  return options;
}

bool reads_right_to_left(const Document& page, NodeId node) {
  while (node > 0 && !page.has_attribute(node, "dir")) node = page.parent(node);
  return equals_ignoring_case(page.attribute(node, "dir"), "rtl");
}

FormControl read_control(const Document& page, NodeId node) {
  FormControl control{.node = node,
                      .type = read_type(page, node),
                      .name = std::string(page.attribute(node, "name")),
                      .id = std::string(page.attribute(node, "id")),
                      .dirname = std::string(page.attribute(node, "dirname")),
                      .checked = page.has_attribute(node, "checked"),
                      .disabled = is_disabled(page, node)};
  control.right_to_left = !control.dirname.empty() && reads_right_to_left(page, node);
  if (is_submit_button(control.type)) control.destination = read_destination(page, node, "form");
  if (control.type == ControlType::select) {
    control.options = read_options(page, node);
  } else if (control.type == ControlType::textarea) {
    control.value = replace_all(replace_all(child_text(page, node), "\r\n", "\n"), "\r", "\n");
  } else {
    control.value = input_value(page, node, control.type);
  }
  return control;
}

void settle(Form& form) {
  std::unordered_map<std::string_view, FormControl*> checked_radios;
  int nameless = 0;
  for (auto& control : form.controls) {
    // Libraries make up ids such as `:r5:` and `rc_select_3` anew for each page.
    const bool has_lasting_id = !control.id.empty() && std::none_of(control.id.begin(), control.id.end(),
                                                                    [](char c) { return is_digit(c) || c == ':'; });
    control.key = !control.name.empty()   ? control.name
                  : has_lasting_id        ? '#' + control.id
                  : control.is_fillable() ? '@' + std::to_string(nameless++)
                                          : "";
    if (control.type != ControlType::radio || !control.checked || control.name.empty()) continue;
    if (auto* earlier = std::exchange(checked_radios[control.name], &control)) earlier->checked = false;
  }
}

NodeId owner_of(const Document& page, NodeId control, bool is_widget) {
  if (is_widget) return page.closest(control, Tag::form);
  if (page.is_rendered()) {
    // A control in a shadow root belongs to the form around its host, though the browser does not say so.
    const NodeId form = page.associated_form(control);
    return form != no_node || page.has_attribute(control, "form") ? form : page.closest(control, Tag::form);
  }
  if (const auto id = page.find_attribute(control, "form")) return page.with_id(*id);
  const NodeId form = page.associated_form(control);
  return form != no_node ? form : page.closest(control, Tag::form);
}

}  // namespace

bool is_button(ControlType type) { return type >= ControlType::submit && type <= ControlType::button; }
bool is_submit_button(ControlType type) { return type == ControlType::submit || type == ControlType::image; }
bool is_checkable(ControlType type) { return type == ControlType::checkbox || type == ControlType::radio; }
bool is_text_box(ControlType type) { return type == ControlType::text || type == ControlType::search; }

std::vector<Form> forms_of(const Document& page) {
  std::vector<Form> forms;
  std::vector<FormControl> controls;
  NodeId widget_end = 0;
  for (const NodeId node : page.all()) {
    const Tag tag = page.tag(node);
    if (tag == Tag::form) {
      forms.push_back({.index = static_cast<int>(forms.size()),
                       .node = node,
                       .destination = read_destination(page, node, ""),
                       .accept_charset = std::string(page.attribute(node, "accept-charset"))});
    } else if (const auto type = node < widget_end ? std::nullopt : widget_type(page, node)) {
      controls.push_back(read_widget(page, node, *type));
      if (!is_button(*type)) widget_end = page.end(node);
    } else if ((tag == Tag::input || tag == Tag::select || tag == Tag::textarea || tag == Tag::button) &&
               page.closest(node, Tag::datalist) == no_node) {
      controls.push_back(read_control(page, node));
    }
  }
  std::vector<FormControl> loose;
  for (auto& control : controls) {
    const NodeId owner = owner_of(page, control.node, control.is_widget);
    const auto form = std::partition_point(forms.begin(), forms.end(), [&](const Form& f) { return f.node < owner; });
    (form != forms.end() && form->node == owner ? form->controls : loose).push_back(std::move(control));
  }
  for (auto& group : group_loose_controls(page, std::move(loose))) {
    group.index = static_cast<int>(forms.size());
    forms.push_back(std::move(group));
  }
  for (auto& form : forms) settle(form);
  return forms;
}

Stretch extent_of(const Document& page, const Form& form) {
  constexpr NodeId reach_of_label = 30;
  if (form.loose_extent) return *form.loose_extent;
  Stretch extent{form.node, page.end(form.node)};
  for (const auto& control : form.controls) {
    if (control.type == ControlType::hidden || page.holds(form.node, control.node)) continue;
    const NodeId cell = page.parent(control.node);
    if (control.node < form.node) {
      extent.first = std::min(extent.first, control.node - std::min(control.node - cell, reach_of_label));
    }
    extent.end =
        std::max({extent.end, page.end(control.node), std::min(page.end(cell), control.node + reach_of_label)});
  }
  return extent;
}

}  // namespace trawl
