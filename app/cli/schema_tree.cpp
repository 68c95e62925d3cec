#include "app/cli/schema_tree.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

/// `name: One, Two, Three and 9 more = default`
std::string describe(const Control& control) {
  constexpr std::size_t options_shown = 3;
  auto text = control.name.empty() ? control.key : control.name;
  const auto& options = control.options;
  for (std::size_t index = 0; options.size() > 1 && index < std::min(options.size(), options_shown); ++index) {
    text += (index > 0 ? ", " : ": ") + shorten(options[index].text.empty() ? "(blank)" : options[index].text, 20);
  }
  if (options.size() > options_shown) text += fmt::format(" and {} more", options.size() - options_shown);
  std::vector<std::string> defaults;
  for (const auto& value : control.defaults) {
    const auto option = std::find_if(options.begin(), options.end(), [&](auto& one) { return one.value == value; });
    defaults.push_back(options.size() == 1 && is_checkable(control.type)
                           ? "ticked"
                           : shorten(option == options.end() ? value : option->text, 20));
  }
  return defaults.empty() ? text : text + " = " + join(defaults, ", ");
}

std::string traits_of(const Attribute& attribute) {
  std::vector<std::string> traits{std::string(value_type_names[attribute.type]),
                                  attribute.format,
                                  attribute.unit,
                                  attribute.use == Use::sort        ? "sort order"
                                  : attribute.use == Use::page_size ? "page size"
                                                                    : "",
                                  attribute.is_required ? "required" : "",
                                  attribute.is_concealed ? "concealed" : "",
                                  attribute.depends_on.empty() ? "" : "depends on " + attribute.depends_on};
  std::erase(traits, "");
  return join(traits, ", ");
}

std::string heading_of(const std::string& input, const Interface& interface) {
  auto heading = fmt::format("{}, form {}", input, form_name(interface));
  const auto action = action_of(*interface.page, interface.form);
  if (!interface.form.loose_extent) {
    heading += fmt::format(": {} {}", method_of(interface.form),
                           action ? action->text() : interface.form.destination.action.value_or(""));
  }
  return std::string(trim(heading));
}

}  // namespace

std::string form_name(const Interface& interface) {
  auto name = std::to_string(interface.form.index);
  if (interface.form.loose_extent) name += " (no tag)";
  if (interface.is_in_frame && interface.page->url()) name += " in the frame " + interface.page->url()->text();
  if (!interface.openers.empty()) name += " behind " + join(interface.openers, " > ");
  return name;
}

std::string schema_tree(const std::string& input, const Interface& interface) {
  std::vector<std::vector<std::string>> branches;
  for (const auto& attribute : interface.schema.attributes) {
    auto& branch = branches.emplace_back();
    branch.push_back(fmt::format("{} ({})", attribute.label.empty() ? "(no label)" : shorten(attribute.label, 60),
                                 traits_of(attribute)));
    for (const auto& control : attribute.controls) {
      if (attribute.controls.size() == 1) {
        branch.front() += "  " + describe(control);
      } else {
        branch.push_back(fmt::format("{}  {}", role_names[control.role], describe(control)));
      }
    }
  }
  for (const bool is_trap : {false, true}) {
    std::vector<std::string> names;
    for (const auto& control : interface.schema.hidden) {
      if (control.is_trap == is_trap) names.push_back(control.name);
    }
    if (!names.empty()) branches.push_back({(is_trap ? "traps: " : "hidden: ") + shorten(join(names, ", "), 100)});
  }
  auto tree = printable(heading_of(input, interface)) + '\n';
  for (const auto& branch : branches) {
    const bool is_last = &branch == &branches.back();
    tree += (is_last ? "└─ " : "├─ ") + printable(branch.front()) + '\n';
    for (const auto& leaf : std::span(branch).subspan(1)) {
      tree += fmt::format("{}  {}─ {}\n", is_last ? " " : "│", &leaf == &branch.back() ? "└" : "├", printable(leaf));
    }
  }
  return tree + '\n';
}

}  // namespace trawl
