#include "extract/schema/schema.h"

#include <algorithm>

#include "extract/schema/grouping.h"
#include "extract/schema/traits.h"

namespace trawl {

const Control& Attribute::main() const {
  const auto found = std::find_if(controls.begin(), controls.end(),
                                  [](const Control& control) { return control.role < Role::minute; });
  return found == controls.end() ? controls.front() : *found;
}

bool Schema::is_one_box() const {
  const auto count = [&](auto is_so) {
    return std::count_if(attributes.begin(), attributes.end(),
                         [&](auto& attribute) { return attribute.use == Use::condition && is_so(attribute.type); });
  };
  const auto scopes = count([](ValueType type) { return type == ValueType::choice || type == ValueType::boolean; });
  return count([](ValueType type) { return type == ValueType::text; }) == 1 && scopes <= 1 &&
         count([](ValueType) { return true; }) == 1 + scopes;
}

Schema extract_schema(const Document& page, const Form& form, const LinearModel& label_model) {
  Captions captions(page, form);
  auto controls = sort_controls(captions, form);
  auto attributes = group_into_attributes(captions, read_elements(captions, controls, label_model));
  read_traits(captions, attributes);
  return {std::move(attributes), std::move(controls.hidden)};
}

Schema extract_schema(const Document& page, const Form& form) {
  return extract_schema(page, form, built_in_label_model());
}

}  // namespace trawl
