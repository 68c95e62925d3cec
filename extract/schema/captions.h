#pragma once

#include <unordered_map>

#include "core/html/form.h"

namespace trawl {

/// A run of text near a form's controls, which may be the label of one.
struct Caption {
  NodeId first = no_node, last = no_node;  ///< Its text nodes.
  std::string text;
  bool taken = false;
};

/// The text in a form, as the page's author tied it to controls and as loose captions.
class Captions {
 public:
  Captions(const Document& page, const Form& form);

  /// What `<label>` or ARIA says of a control; or "".
  std::string declared_label(NodeId control) const;

  /// The nearest caption before or after `node`, with no control in between; or null.
  Caption* before(NodeId node);
  Caption* after(NodeId node);
  /// The last caption inside `container`; or null.
  Caption* last_in(NodeId container);

  /// How many visible controls `container` holds.
  std::size_t controls_in(NodeId container) const { return controls_between(container, page_.end(container)); }

 private:
  std::size_t controls_between(NodeId first, NodeId end) const;
  NodeId labelled_control(NodeId label) const;
  void gather(NodeId first, NodeId end);
  std::vector<Caption>::iterator first_from(NodeId node);

  const Document& page_;
  std::vector<NodeId> controls_;
  std::unordered_map<std::string_view, NodeId> by_id_;
  std::unordered_map<NodeId, std::string> declared_;
  std::vector<Caption> loose_;
};

}  // namespace trawl
