#include "integrate/query/settings.h"

#include <algorithm>

#include "core/text/words.h"

namespace trawl {

std::optional<std::vector<const FormControl*>> apply_settings(Form& form, const std::vector<Setting>& settings) {
  std::vector<const FormControl*> changed;
  for (const auto& [key, value, checked, is_hidden, condition] : settings) {
    const auto before = changed.size();
    for (auto& control : form.controls) {
      if (control.key != key || (is_hidden ? control.type != ControlType::hidden : !control.is_fillable())) continue;
      if (is_checkable(control.type)) {
        control.checked = checked && control.value == value;
      } else if (control.type == ControlType::select) {
        // The option may be one that a script adds, so it is made and not looked for.
        control.options = {{.value = value, .selected = true}};
      } else {
        control.value = value;
      }
      // What is disabled until another control is set would have been enabled by then.
      control.disabled = false;
      changed.push_back(&control);
      if (!is_checkable(control.type)) break;
    }
    if (changed.size() == before) return std::nullopt;
  }
  return changed;
}

void refresh_options(Source& source, const Form& form) {
  for (auto& attribute : source.schema.attributes) {
    for (auto& control : attribute.controls) {
      const auto now =
          std::find_if(form.controls.begin(), form.controls.end(), [&](auto& c) { return c.key == control.key; });
      if (now == form.controls.end() || now->options.size() < 2 || control.is_widget || !attribute.depends_on.empty()) {
        continue;
      }
      control.options.clear();
      for (const auto& option : now->options) {
        if (!option.disabled) control.options.push_back({option.value, collapse_space(option.text)});
      }
    }
  }
}

}  // namespace trawl
