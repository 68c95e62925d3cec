#include "core/html/widgets.h"

#include <re2/re2.h>

#include "core/html/page_text.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr NodeId largest_widget = 5000;

bool holds_native_box(const Document& page, NodeId node) {
  for (NodeId inner = node + 1; inner < std::min(page.end(node), node + 50); ++inner) {
    if (page.tag(inner) == Tag::select) return true;
    if (page.tag(inner) == Tag::input && page.attribute(inner, "type") != "hidden" &&
        page.attribute(inner, "aria-hidden") != "true") {
      return true;
    }
  }
  return false;
}

/// A list of values with no ARIA, which writes its choice into a hidden input.
bool is_plain_dropdown(const Document& page, NodeId node) {
  static const RE2 dropdown(R"((?i)(?:^|[ _-])(?:select|dropdown)(?:[_-]?box)?(?:$| ))");
  const auto classes = page.tag(node) == Tag::div ? page.attribute(node, "class") : "";
  if (classes.size() < 6 || page.end(node) - node > largest_widget || !RE2::PartialMatch(classes, dropdown)) {
    return false;
  }
  bool has_options = false;
  bool has_input = false;
  for (const NodeId inner : page.descendants(node)) {
    has_options = has_options || (page.tag(inner) != Tag::text && page.has_attribute(inner, "data-value"));
    has_input = has_input || page.tag(inner) == Tag::input;
  }
  const NodeId next = page.next_element(node);
  return has_options && (has_input || (next != no_node && page.attribute(next, "type") == "hidden"));
}

std::optional<ControlType> type_by_role(const Document& page, NodeId node) {
  using enum ControlType;
  const auto role = page.attribute(node, "role");
  if (role == "combobox" || role == "listbox" || page.attribute(node, "aria-haspopup") == "listbox") return select;
  if (role.empty()) return is_plain_dropdown(page, node) ? std::optional(select) : std::nullopt;
  if (role == "radio") return radio;
  if (role == "checkbox" || role == "switch") return checkbox;
  if (role == "textbox" || role == "searchbox") return text;
  if (role == "spinbutton" || role == "slider") return number;
  return role == "button" && page.tag(node) != Tag::button ? std::optional(button) : std::nullopt;
}

}  // namespace

std::optional<ControlType> widget_type(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  if (tag == Tag::text || tag == Tag::input || tag == Tag::select || tag == Tag::textarea || tag == Tag::form) {
    return std::nullopt;
  }
  const auto type = type_by_role(page, node);
  if (!type || holds_native_box(page, node)) return std::nullopt;
  // A list that something else opens is part of that; one that stands by itself takes the focus.
  const bool is_popup =
      page.attribute(node, "role") == "listbox" && (page.is_hidden(node) || page.attribute(node, "tabindex") != "0");
  return is_popup ? std::nullopt : type;
}

bool is_behind_widget(const Document& page, NodeId node) {
  return page.tag(node) == Tag::input && page.attribute(node, "aria-hidden") == "true" &&
         page.attribute(node, "tabindex") == "-1" && page.attribute(node, "type") != "checkbox" &&
         page.attribute(node, "type") != "radio";
}

bool opens_list(const Document& page, NodeId node) {
  if (page.tag(node) != Tag::input || !page.has_attribute(node, "readonly")) return false;
  static const RE2 select(R"((?i)(?:^|[ -])select(?:$| ))");
  const NodeId wrapper = page.parent(page.parent(node));
  return page.attribute(node, "role") == "combobox" || page.attribute(node, "aria-haspopup") == "listbox" ||
         (wrapper != no_node && page.end(wrapper) - wrapper < 500 && page.tag(wrapper) != Tag::form &&
          RE2::PartialMatch(page.attribute(wrapper, "class"), select));
}

bool is_option(const Document& page, NodeId node) {
  static const RE2 item(R"((?:^| )[\w-]*(?:item-option|dropdown__item|select-option|select__option)(?: |$))");
  const auto role = page.attribute(node, "role");
  return role == "option" || role == "menuitemradio" || role == "menuitemcheckbox" ||
         (page.has_attribute(node, "data-value") &&
          (page.tag(node) == Tag::li || page.tag(node) == Tag::a || page.tag(node) == Tag::dd)) ||
         (role.empty() && RE2::PartialMatch(page.attribute(node, "class"), item));
}

FormControl::Option read_option(const Document& page, NodeId node) {
  auto text =
      page.has_attribute(node, "aria-label") ? std::string(page.attribute(node, "aria-label")) : caption_of(page, node);
  const auto value =
      page.find_attribute(node, "data-value").value_or(page.find_attribute(node, "value").value_or(text));
  return {std::string(value), text, page.attribute(node, "aria-selected") == "true",
          page.attribute(node, "aria-disabled") == "true"};
}

std::vector<FormControl::Option> listed_options(const Document& page, NodeId node) {
  const auto options_in = [&](NodeId list) {
    std::vector<FormControl::Option> options;
    for (NodeId inner = list; inner < std::min(page.end(list), list + largest_widget); ++inner) {
      if (is_option(page, inner)) options.push_back(read_option(page, inner));
    }
    return options;
  };
  auto options = options_in(node);
  for (const auto* name : {"aria-controls", "aria-owns"}) {
    const NodeId list = options.empty() ? page.with_id(page.attribute(node, name), node) : no_node;
    if (list != no_node) options = options_in(list);
  }
  const NodeId next = page.next_element(node);
  return options.empty() && next != no_node && page.attribute(next, "role") == "listbox" ? options_in(next) : options;
}

FormControl read_widget(const Document& page, NodeId node, ControlType type) {
  FormControl control{.node = node,
                      .type = type,
                      .id = std::string(page.attribute(node, "id")),
                      .checked = page.attribute(node, "aria-checked") == "true",
                      .disabled = page.attribute(node, "aria-disabled") == "true",
                      .is_widget = true};
  if (type == ControlType::select) control.options = listed_options(page, node);
  if (is_checkable(type)) {
    control.value = read_option(page, node).value;
  } else if (type == ControlType::number) {
    control.value = page.attribute(node, "aria-valuenow");
  } else if (page.attribute(node, "role") != "listbox" && page.end(node) - node < 10) {
    control.value = visible_text(page, node).substr(0, 200);
  }
  return control;
}

}  // namespace trawl
