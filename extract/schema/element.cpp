#include "extract/schema/element.h"

#include "core/html/page_text.h"
#include "core/html/widgets.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/wording.h"

namespace trawl {
namespace {

Control control_of(const Document& page, const FormControl& field, const FormControl* carrier, std::string label) {
  Control control{.key = field.key,
                  .name = carrier ? carrier->name : field.name,
                  .type = field.type,
                  .label = std::move(label),
                  .hint = collapse_space(page.attribute(field.node, "placeholder")),
                  .is_widget = field.is_widget || opens_list(page, field.node),
                  .nodes = {field.node}};
  for (const auto& option : opens_list(page, field.node) ? listed_options(page, field.node) : field.options) {
    control.options.push_back({option.value, collapse_space(option.text)});
    if (option.selected && !option.value.empty()) control.defaults.push_back(option.value);
  }
  if (is_checkable(field.type)) control.options.push_back({field.value, control.label});
  const auto& value = carrier && !is_checkable(field.type) ? carrier->value : field.value;
  // Before placeholders, a script cleared the hint when the box was entered.
  if (is_text_box(field.type) && control.hint.empty() && contains(page.attribute(field.node, "onfocus"), "value")) {
    control.hint = value;
  }
  if (control.defaults.empty() && !value.empty() && value != control.hint &&
      (field.checked || !is_checkable(field.type)) && field.type != ControlType::password) {
    control.defaults.push_back(value);
  }
  return control;
}

std::string mark_beside(const Captions& captions, NodeId node, bool is_before) {
  const auto piece = captions.piece_from(node) - is_before;
  if (piece >= captions.size()) return "";
  const auto [from, to] = std::minmax({node, captions.node(piece)});
  const bool shares_wrapper = captions.controls_in(captions.page().common_ancestor(from, to)) == 1;
  if (captions.controls_between(from + 1, to) > 0 || (captions.breaks_between(from, to) > 0 && !shares_wrapper)) {
    return "";
  }
  const auto text = captions.text({piece, piece + 1});
  const auto pieces = split(text, " ");
  // In "Price: $" the unit ends the label, and in "km to" it begins the next one.
  std::string mark(pieces.empty() ? "" : is_before ? pieces.back() : pieces.front());
  return !unit_in(text).empty() ? text
         : count_characters(mark) <= 1 ||
                 (!is_before && !unit_in(mark).empty() && names_only_part(text.substr(mark.size())))
             ? mark
             : "";
}

/// Radio buttons that scripts keep together have no name to share.
std::string set_of(const Document& page, const FormControl& choice) {
  if (!choice.name.empty() || choice.type != ControlType::radio) return choice.key;
  NodeId group = page.parent(choice.node);
  for (int level = 0; level < 4 && group > 0 && page.attribute(group, "role") != "radiogroup"; ++level) {
    group = page.parent(group);
  }
  return std::to_string(group);
}

}  // namespace

std::string declared_heading(Captions& captions, NodeId first, NodeId last) {
  const auto& page = captions.page();
  const auto own_controls = captions.controls_between(first, last + 1);
  for (NodeId group = page.common_ancestor(first, last); group > 0 && captions.controls_in(group) == own_controls;
       group = page.parent(group)) {
    const auto role = page.attribute(group, "role");
    if (role == "radiogroup" || role == "group") {
      auto name = captions.declared_label(group);
      if (name.empty()) name = collapse_space(page.attribute(group, "aria-label"));
      if (!name.empty()) return name;
    }
    const NodeId legend = page.first_element(group);
    if (legend != no_node &&
        (page.tag(legend) == Tag::legend || (page.tag(group) == Tag::fieldset && is_heading(page.tag(legend))))) {
      NodeId nearest = legend;
      for (NodeId node = page.end(legend); node < first; ++node) {
        if (is_heading(page.tag(node))) nearest = node;
      }
      captions.take(captions.within(nearest));
      return written_text(page, nearest);
    }
  }
  return "";
}

std::optional<Caption> find_heading(const Captions& captions, NodeId first) {
  constexpr std::size_t longest_heading = 150;
  const auto& page = captions.page();
  auto caption = captions.column_heading(first);
  const auto before = captions.free_before(first);
  const NodeId row = page.closest(first, Tag::tr);
  const bool is_in_own_row = before && (row == no_node || page.holds(row, captions.node(before->first)));
  if (is_in_own_row || !caption || !captions.is_free(*caption)) caption = before;
  if (!caption) return std::nullopt;
  const NodeId node = captions.node(caption->first);
  const bool is_other = page.closest(node, Tag::a) != no_node || captions.belongs_to_another(node, first);
  const auto text = captions.text(*caption);
  return is_other || count_characters(text) > longest_heading || !unit_in(text).empty() || names_toggle(text)
             ? std::nullopt
             : caption;
}

std::string take_heading(Captions& captions, NodeId first) {
  const auto caption = find_heading(captions, first);
  if (caption) captions.take(*caption);
  return caption ? captions.text(*caption) : "";
}

std::vector<Element> read_elements(Captions& captions, const SortedControls& controls, const LinearModel& label_model) {
  const auto& page = captions.page();
  auto labels = label_controls(captions, controls.for_people, label_model);
  std::vector<Element> elements;
  std::unordered_map<std::string, std::size_t> sets;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const auto& field = *controls.for_people[index];
    const auto carrier = controls.carriers.find(field.node);
    auto control = control_of(page, field, carrier == controls.carriers.end() ? nullptr : carrier->second,
                              std::move(labels[index].text));
    if (field.type == ControlType::checkbox && names_toggle(control.label)) continue;
    const auto place = is_checkable(field.type) ? sets.try_emplace(set_of(page, field), elements.size()).first->second
                                                : elements.size();
    if (place == elements.size()) {
      elements.push_back({std::move(control), labels[index].is_own, "", mark_beside(captions, field.node, true),
                          mark_beside(captions, field.node, false)});
      continue;
    }
    auto& set = elements[place].control;
    set.options.push_back(std::move(control.options.front()));
    set.defaults.insert(set.defaults.end(), control.defaults.begin(), control.defaults.end());
    set.nodes.push_back(field.node);
  }
  for (auto& element : elements) {
    if (!element.is_choice()) continue;
    element.heading = declared_heading(captions, element.first(), element.last());
    if (element.heading.empty()) element.heading = take_heading(captions, element.first());
    if (element.control.nodes.size() > 1) element.control.label = element.heading;
  }
  return elements;
}

}  // namespace trawl
