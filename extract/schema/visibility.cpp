#include "extract/schema/visibility.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/widgets.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// Moved off the screen or shrunk to nothing, as is done to hide a box from people and not from robots.
bool is_out_of_sight(const Document& page, NodeId node) {
  static const RE2 off_screen(R"((?i)(?:left|top|text-indent)\s*:\s*-\d{3,}|opacity\s*:\s*0\s*(?:;|$))");
  if (page.is_rendered() && !page.is_hidden(node)) {
    const Box& box = page.box(node);
    return box.x + box.width < -100 || box.y + box.height < -100;
  }
  for (int level = 0; level < 3 && node > 0; ++level, node = page.parent(node)) {
    if (RE2::PartialMatch(page.attribute(node, "style"), off_screen)) return true;
  }
  return false;
}

NodeId outermost_hidden(const Document& page, NodeId node) {
  while (node > 0 && page.is_hidden(page.parent(node))) node = page.parent(node);
  return node;
}

bool is_typed_into(ControlType type) { return type <= ControlType::number || type == ControlType::textarea; }

class Sorter {
 public:
  Sorter(const Captions& captions, const Form& form) : captions_(captions), page_(captions.page()), form_(form) {
    for (const auto& control : form.controls) {
      if (!control.is_fillable()) continue;
      const bool is_hidden = page_.is_hidden(control.node);
      shows_any_ |= !is_hidden;
      closed_controls_ += is_hidden && has_caption(control.node);
    }
  }

  SortedControls sort() {
    SortedControls sorted;
    for (std::size_t index = 0; index < form_.controls.size(); ++index) {
      const auto& control = form_.controls[index];
      if (is_button(control.type)) continue;
      if (control.is_widget || (control.name.empty() && is_text_box(control.type))) {
        const auto* native = native_beside(index);
        if (native && native->type == ControlType::select) continue;
        if (native && is_checkable(native->type)) continue;
        if (native && control.is_widget) sorted.carriers[control.node] = native;
      }
      const bool is_trap = control.is_fillable() && looks_like_trap(control);
      if (control.is_fillable() && !is_trap && !is_state(control)) {
        sorted.for_people.push_back(&control);
      } else if (!control.name.empty()) {
        sorted.hidden.push_back({control.name, is_trap});
      }
    }
    std::erase_if(sorted.hidden, [&](const HiddenControl& hidden) {
      return std::any_of(sorted.carriers.begin(), sorted.carriers.end(),
                         [&](auto& entry) { return entry.second->name == hidden.name; });
    });
    return sorted;
  }

 private:
  bool has_caption(NodeId node) const {
    const auto caption = captions_.within(outermost_hidden(page_, node));
    return caption.first < caption.end ||
           (outermost_hidden(page_, node) != node && page_.has_attribute(node, "placeholder"));
  }

  bool is_unseen(const FormControl& control) const {
    return (page_.is_hidden(control.node) && shows_any_) || is_out_of_sight(page_, control.node);
  }

  bool looks_like_trap(const FormControl& control) const {
    if (control.type == ControlType::select || control.is_widget ||
        (is_checkable(control.type) && !page_.is_hidden(page_.parent(control.node)))) {
      return false;
    }
    const NodeId cover = page_.is_hidden(control.node) && shows_any_ ? outermost_hidden(page_, control.node)
                                                                     : page_.parent(control.node);
    const bool is_alone = captions_.controls_in(cover) == 1;
    const auto wording =
        split_identifier(control.name + ' ' + control.id) + " | " + std::string(page_.attribute(control.node, "class"));
    const auto beside =
        is_alone ? std::string(page_.attribute(cover, "class")) + " | " + written_text(page_, cover).substr(0, 200)
                 : "";
    // A style sheet that is not at hand may be what hides it.
    if (lexicon("trap").occur_in(wording + " | " + beside)) return true;
    if (!is_unseen(control) || !is_typed_into(control.type) || page_.has_attribute(control.node, "role") ||
        is_behind_widget(page_, control.node) || !control.value.empty()) {
      return false;
    }
    return is_out_of_sight(page_, control.node) ||
           (is_alone && (page_.attribute(control.node, "tabindex") == "-1" ||
                         (lexicon("bait").occur_in(wording) &&
                          (closed_controls_ < 2 || !lexicon("form_identity").occur_in(wording)))));
  }

  /// A box that a script fills, such as the one behind a custom select.
  bool is_state(const FormControl& control) const {
    if (!is_typed_into(control.type) && !control.is_widget) return false;
    if (is_behind_widget(page_, control.node)) return true;
    if (!is_unseen(control)) return false;
    const NodeId cover = outermost_hidden(page_, control.node);
    const bool is_opened_by_something =
        page_.has_attribute(cover, "id") || page_.attribute(cover, "role") == "tabpanel";
    return !has_caption(control.node) || (closed_controls_ < 2 && !is_opened_by_something);
  }

  /// A hidden native control that shares a small wrapper with the widget at `index`, or stands just before its wrapper.
  const FormControl* native_beside(std::size_t index) const {
    const auto& widget = form_.controls[index];
    for (const auto other : {index + 1, index - 1, index + 2}) {
      if (other >= form_.controls.size()) continue;
      const auto& native = form_.controls[other];
      const bool is_hidden = native.type == ControlType::hidden || page_.is_hidden(native.node) ||
                             page_.attribute(native.node, "aria-hidden") == "true" ||
                             page_.attribute(native.node, "tabindex") == "-1";
      if (native.is_widget || is_button(native.type) || !is_hidden) continue;
      const NodeId shared = page_.common_ancestor(native.node, widget.node);
      const NodeId next = page_.next_element(native.node);
      if (captions_.controls_in(shared) <= 1U + (native.is_fillable() && !is_behind_widget(page_, native.node)) &&
          shared != form_.node) {
        return &native;
      }
      if (native.is_fillable() && next != no_node && page_.holds(next, widget.node)) return &native;
    }
    return nullptr;
  }

  const Captions& captions_;
  const Document& page_;
  const Form& form_;
  bool shows_any_ = false;
  int closed_controls_ = 0;
};

}  // namespace

SortedControls sort_controls(const Captions& captions, const Form& form) { return Sorter(captions, form).sort(); }

}  // namespace trawl
