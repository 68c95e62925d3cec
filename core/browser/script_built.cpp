#include "core/browser/script_built.h"

#include <re2/re2.h>

#include "core/text/ascii.h"

namespace trawl {
namespace {

/// An empty element that is named as the place for an application or a search widget.
bool is_mount_point(const Document& page, NodeId node) {
  static const RE2 telling(R"((?i)(^|[-_ ])(_*(app|root|next|nuxt)$|search|book|widget|form|finder|result))");
  const bool is_custom = page.tag(node) == Tag::other && contains(page.name(node), "-");
  if ((!is_custom && page.tag(node) != Tag::div && page.tag(node) != Tag::main && page.tag(node) != Tag::section) ||
      page.is_hidden(node) || page.end(node) - node > 6) {
    return false;
  }
  for (const NodeId inner : page.descendants(node)) {
    const Tag tag = page.tag(inner);
    if (tag == Tag::a || tag == Tag::form || tag == Tag::input || tag == Tag::select || tag == Tag::button) {
      return false;
    }
  }
  return RE2::PartialMatch(is_custom ? page.name(node) : page.attribute(node, "id"), telling);
}

}  // namespace

bool looks_script_built(const Document& page, bool can_load_scripts) {
  static const RE2 builds_controls(R"((?i)<(form|select)\b|createElement\(\W(form|select)\W|attachShadow)");
  static const RE2 builds_boxes(R"((?i)<input\b|createElement\(\Winput\W)");
  constexpr std::size_t least_text = 200;
  bool has_script = false;
  bool has_form = false;
  bool has_mount_point = false;
  bool script_builds_controls = false;
  bool may_build_more = false;
  std::size_t text = 0;
  for (const NodeId node : page.all()) {
    const Tag tag = page.tag(node);
    has_form = has_form || tag == Tag::form;
    has_mount_point = has_mount_point || (can_load_scripts && is_mount_point(page, node));
    if (tag == Tag::script && can_load_scripts && page.has_attribute(node, "src")) has_script = true;
    may_build_more =
        may_build_more || page.attribute(node, "role") == "tab" || page.attribute(node, "aria-haspopup") == "dialog";
    has_script = has_script || page.has_attribute(node, "onclick");
    if (tag != Tag::text) continue;
    if (page.tag(page.parent(node)) == Tag::script) {
      has_script = true;
      script_builds_controls = script_builds_controls || RE2::PartialMatch(page.text(node), builds_controls);
      may_build_more = may_build_more || RE2::PartialMatch(page.text(node), builds_boxes);
    } else if (!page.is_hidden(node)) {
      text += trim(page.text(node)).size();
    }
  }
  return has_script && (has_mount_point || (script_builds_controls && (can_load_scripts || !has_form)) ||
                        (!has_form && (text < least_text || may_build_more)));
}

}  // namespace trawl
