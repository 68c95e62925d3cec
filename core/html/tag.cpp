#include "core/html/tag.h"

#include <algorithm>

namespace trawl {
namespace {

// clang-format off
constexpr std::string_view names[] = {
    "#text", "",
    "a", "address", "area", "article", "aside", "b", "base", "blockquote", "body", "br", "button", "caption",
    "center", "datalist", "dd", "del", "details", "dialog", "div", "dl", "dt", "em", "fieldset", "figure", "font",
    "footer", "form", "frame", "h1", "h2", "h3", "h4", "h5", "h6", "head", "header", "hr", "html", "i", "iframe",
    "img", "input", "label", "legend", "li", "link", "main", "meta", "nav", "noscript", "ol", "optgroup", "option",
    "p", "pre", "s", "script", "section", "select", "small", "span", "strike", "strong", "style", "summary", "sup",
    "svg", "table", "tbody", "td", "template", "textarea", "tfoot", "th", "thead", "title", "tr", "ul",
};
// clang-format on
constexpr const auto* elements = names + static_cast<int>(Tag::a);
static_assert(std::size(names) == static_cast<std::size_t>(Tag::ul) + 1 && std::is_sorted(elements, std::end(names)));

}  // namespace

Tag tag_named(std::string_view name) {
  const auto* found = std::lower_bound(elements, std::end(names), name);
  return found != std::end(names) && *found == name ? static_cast<Tag>(found - names) : Tag::other;
}

std::string_view name_of(Tag tag) { return names[static_cast<int>(tag)]; }

bool is_block(Tag tag) {
  using enum Tag;
  constexpr Tag inline_tags[] = {text, other, a, b, del, em, font, i, img, label, s, small, span, strike, strong, sup};
  return std::find(std::begin(inline_tags), std::end(inline_tags), tag) == std::end(inline_tags);
}

bool is_heading(Tag tag) { return tag >= Tag::h1 && tag <= Tag::h6; }

}  // namespace trawl
