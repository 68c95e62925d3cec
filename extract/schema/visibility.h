#pragma once

#include "extract/schema/captions.h"
#include "extract/schema/schema.h"

namespace trawl {

/// A form's controls, by whom they are for.
struct SortedControls {
  std::vector<const FormControl*> for_people;
  std::vector<HiddenControl> hidden;
  /// For a widget, the hidden input that carries its value.
  std::unordered_map<NodeId, const FormControl*> carriers;
};

/// A hidden control is for people if it is in a part of the form that is closed for now, or is a select or a checkbox
/// that a styled widget stands in for; the widget is then left out.
SortedControls sort_controls(const Captions& captions, const Form& form);

}  // namespace trawl
