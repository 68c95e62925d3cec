#pragma once

#include "extract/schema/labels.h"
#include "extract/schema/visibility.h"

namespace trawl {

/// A control with its label; or the radio buttons or checkboxes of one name, each with its own.
struct Element {
  Control control;
  bool has_own_label = false;  ///< As `Label::is_own`.
  /// What a set of choices is called as a whole, or a row that begins with one; or "".
  std::string heading;
  /// A unit or a mark that stands right before it or after it on its line: "$", "km", "–"; or "".
  std::string prefix, suffix;

  NodeId first() const { return control.nodes.front(); }
  NodeId last() const { return control.nodes.back(); }
  bool is_choice() const { return is_checkable(control.type); }
  /// What the page calls it, leaving aside the words of a choice.
  const std::string& caption() const { return is_choice() ? heading : control.label; }
};

std::vector<Element> read_elements(Captions& captions, const SortedControls& controls, const LinearModel& label_model);

/// The legend or ARIA name of the group that holds the nodes from `first` to `last`, and no other control; or "".
std::string declared_heading(Captions& captions, NodeId first, NodeId last);

/// The same as `take_heading` would give.
std::optional<Caption> find_heading(const Captions& captions, NodeId first);

/// The free caption that heads the column of `first`, or that comes just before it; or "". It is taken.
std::string take_heading(Captions& captions, NodeId first);

}  // namespace trawl
