#include "extract/schema/captions.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

bool is_control(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  return tag == Tag::select || tag == Tag::textarea || tag == Tag::button ||
         (tag == Tag::input && !equals_ignoring_case(page.attribute(node, "type"), "hidden"));
}

std::string label_text(const Document& page, NodeId node) {
  auto text = visible_text(page, node);
  return text.empty() ? caption_of(page, node) : text;
}

}  // namespace

Captions::Captions(const Document& page, const Form& form) : page_(page) {
  for (const auto& control : form.controls) {
    if (control.type != ControlType::hidden) controls_.push_back(control.node);
  }
  const auto extent = extent_of(page, form);
  for (NodeId node = extent.first; node < extent.end; ++node) {
    if (const auto id = page.attribute(node, "id"); !id.empty()) by_id_.emplace(id, node);
  }
  gather(extent.first, extent.end);
}

NodeId Captions::labelled_control(NodeId label) const {
  if (const auto id = page_.find_attribute(label, "for")) {
    const auto found = by_id_.find(*id);
    if (found != by_id_.end() && is_control(page_, found->second)) return found->second;
  }
  return controls_in(label) == 1 ? *std::lower_bound(controls_.begin(), controls_.end(), label) : no_node;
}

void Captions::gather(NodeId first, NodeId end) {
  const bool all_hidden = std::all_of(controls_.begin(), controls_.end(), [&](NodeId c) { return page_.is_hidden(c); });
  NodeId run_ends_at = first;  // The open caption takes no text from here on.
  for (NodeId node = first; node < end;) {
    const Tag tag = page_.tag(node);
    const NodeId labelled = tag == Tag::label ? labelled_control(node) : no_node;
    if (labelled != no_node && declared_[labelled].empty()) declared_[labelled] = label_text(page_, node);
    const bool skipped = labelled != no_node || is_control(page_, node) || tag == Tag::script || tag == Tag::style;
    if (skipped || tag == Tag::label || (is_block(tag) && tag != Tag::input)) run_ends_at = node;
    if (tag == Tag::text && (all_hidden || !page_.is_hidden(node))) {
      if (node >= run_ends_at) {
        if (trim(page_.text(node)).empty()) {
          ++node;
          continue;
        }
        NodeId block = page_.parent(node);
        while (block > first && !is_block(page_.tag(block)) && page_.tag(block) != Tag::label) {
          block = page_.parent(block);
        }
        run_ends_at = page_.end(block);
        loose_.push_back({node, node});
      }
      loose_.back().text += page_.text(node);
      if (!trim(page_.text(node)).empty()) loose_.back().last = node;
    }
    node = skipped ? page_.end(node) : node + 1;
  }
  for (auto& caption : loose_) caption.text = collapse_space(caption.text);
  // A slash or a 日 after a part of a date names nothing.
  std::erase_if(loose_, [](const Caption& caption) {
    return words(caption.text).empty() ||
           (count_characters(caption.text) == 1 && lexicon("date_part").include(caption.text));
  });
}

std::string Captions::declared_label(NodeId control) const {
  std::vector<std::string> parts;
  for (const auto id : split(page_.attribute(control, "aria-labelledby"), " ")) {
    if (const auto found = by_id_.find(id); found != by_id_.end()) parts.push_back(label_text(page_, found->second));
  }
  if (const auto found = declared_.find(control); found != declared_.end() && !found->second.empty()) {
    return found->second;
  }
  return collapse_space(join(parts, " "));
}

std::size_t Captions::controls_between(NodeId first, NodeId end) const {
  return static_cast<std::size_t>(std::lower_bound(controls_.begin(), controls_.end(), end) -
                                  std::lower_bound(controls_.begin(), controls_.end(), first));
}

std::vector<Caption>::iterator Captions::first_from(NodeId node) {
  return std::partition_point(loose_.begin(), loose_.end(),
                              [&](const Caption& caption) { return caption.first < node; });
}

Caption* Captions::before(NodeId node) {
  const auto next = first_from(node);
  return next != loose_.begin() && controls_between(std::prev(next)->last, node) == 0 ? &*std::prev(next) : nullptr;
}

Caption* Captions::after(NodeId node) {
  const auto next = first_from(node);
  return next != loose_.end() && controls_between(node + 1, next->first) == 0 ? &*next : nullptr;
}

Caption* Captions::last_in(NodeId container) {
  const auto next = first_from(page_.end(container));
  return next != loose_.begin() && std::prev(next)->first >= container ? &*std::prev(next) : nullptr;
}

}  // namespace trawl
