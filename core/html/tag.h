#pragma once

#include <cstdint>
#include <string_view>

namespace trawl {

/// The kinds of node. Elements that no code asks about are `other`, and keep their names.
// clang-format off
enum class Tag : std::uint8_t {
  text, other,
  a, address, area, article, aside, b, base, blockquote, body, br, button, caption, center, datalist, dd, del,
  details, dialog, div, dl, dt, em, fieldset, figure, font, footer, form, frame, h1, h2, h3, h4, h5, h6, head, header,
  hr, html, i, iframe, img, input, label, legend, li, link, main, meta, nav, noscript, ol, optgroup, option, p, pre,
  s, script, section, select, small, span, strike, strong, style, summary, sup, svg, table, tbody, td, template_,
  textarea, tfoot, th, thead, title, tr, ul,
};
// clang-format on

/// `other` for a name that is not listed. Names are in lower case.
Tag tag_named(std::string_view name);
std::string_view name_of(Tag tag);

/// Whether it starts a new line or cell by default, so that its text never runs into its neighbour's.
bool is_block(Tag tag);
bool is_heading(Tag tag);

}  // namespace trawl
