#include "core/html/loose_forms.h"

#include <algorithm>

#include "core/text/ascii.h"

namespace trawl {
namespace {

/// The part of the page that `node` belongs to.
NodeId landmark_of(const Document& page, NodeId node) {
  using enum Tag;
  for (; node > 0; node = page.parent(node)) {
    const Tag tag = page.tag(node);
    const auto role = page.attribute(node, "role");
    if (tag == header || tag == nav || tag == footer || tag == aside || tag == dialog || tag == form || tag == html ||
        page.name(node) == "search" || role == "search" || role == "form" || role == "dialog" || role == "tabpanel") {
      break;
    }
  }
  return node;
}

/// Whether more than labels and hints stand between two controls.
bool are_apart(const Document& page, NodeId before, NodeId after) {
  constexpr std::size_t most_text = 200;
  constexpr int most_links = 3;
  constexpr NodeId most_nodes_between = 3000;
  if (after - before > most_nodes_between || landmark_of(page, before) != landmark_of(page, after)) return true;
  std::size_t text = 0;
  int links = 0;
  for (NodeId node = page.end(before); node < after; ++node) {
    if (page.is_hidden(node)) continue;
    if (page.tag(node) == Tag::text) text += trim(page.text(node)).size();
    links += page.tag(node) == Tag::a;
    const bool is_new_part = page.tag(node) == Tag::h1 || page.tag(node) == Tag::h2 || page.tag(node) == Tag::thead ||
                             page.tag(node) == Tag::form;
    if (text > most_text || links > most_links || is_new_part) return true;
  }
  return false;
}

/// A button that follows all of a group's boxes ends it, unless it is one box's own, as for clearing it.
bool ends_group(const Document& page, const Form& group, const FormControl& next) {
  const auto& last = group.controls.back();
  const auto box =
      std::find_if(group.controls.rbegin(), group.controls.rend(), [](auto& one) { return one.is_fillable(); });
  if (!is_button(last.type) || !next.is_fillable() || box == group.controls.rend() || page.is_hidden(next.node)) {
    return false;
  }
  const NodeId own = page.common_ancestor(group.controls.front().node, last.node);
  const bool has_words =
      !last.value.empty() || (page.end(last.node) - last.node > 1 && page.tag(last.node + 1) == Tag::text &&
                              trim(page.text(last.node + 1)).size() > 3);
  return has_words && !page.holds(own, next.node);
}

/// Its element is the largest that holds all its controls and no other group's, within three levels of the smallest.
void enclose(const Document& page, Form& group, NodeId before, NodeId after) {
  constexpr NodeId reach_of_label = 30;
  const NodeId first = group.controls.front().node;
  const NodeId last = group.controls.back().node;
  group.node = page.common_ancestor(page.parent(first), last);
  for (int level = 0; level < 3 && group.node > 0; ++level) {
    const NodeId above = page.parent(group.node);
    if (above < before || page.end(above) > after || first - above > reach_of_label || page.tag(above) == Tag::body) {
      break;
    }
    group.node = above;
  }
  group.loose_extent = {std::max({group.node, before, first - std::min(first, reach_of_label)}),
                        std::min({page.end(group.node), after, page.end(last) + reach_of_label / 3})};
}

}  // namespace

std::vector<Form> group_loose_controls(const Document& page, std::vector<FormControl> controls) {
  std::vector<Form> groups;
  // An application keeps its other screens in the page, hidden.
  constexpr NodeId largest_panel = 40;
  const auto is_of_other_screen = [&](const FormControl& control) {
    NodeId cover = control.node;
    while (cover > 0 && page.is_hidden(page.parent(cover))) cover = page.parent(cover);
    return page.is_rendered() && page.is_hidden(cover) && page.end(cover) - cover > largest_panel;
  };
  std::erase_if(controls, is_of_other_screen);
  for (auto& control : controls) {
    const bool is_open = !groups.empty() && !are_apart(page, groups.back().controls.back().node, control.node);
    if (!is_open && !control.is_fillable()) continue;
    if (!is_open || ends_group(page, groups.back(), control)) groups.emplace_back();
    groups.back().controls.push_back(std::move(control));
  }
  // A checkbox by itself is a switch, or a row's mark.
  std::erase_if(groups, [](const Form& group) {
    return std::none_of(group.controls.begin(), group.controls.end(),
                        [](auto& one) { return one.is_fillable() && !is_checkable(one.type); });
  });
  for (std::size_t index = 0; index < groups.size(); ++index) {
    enclose(page, groups[index], index > 0 ? page.end(groups[index - 1].controls.back().node) : 0,
            index + 1 < groups.size() ? groups[index + 1].controls.front().node : page.size());
  }
  return groups;
}

}  // namespace trawl
