#pragma once

#include "core/html/document.h"

namespace trawl {

struct DecodedPage {
  std::string markup;  ///< UTF-8.
  std::string encoding;
};

/// https://html.spec.whatwg.org/#determining-the-character-encoding: the byte order mark, the header, `<meta>`,
/// and for a page that declares nothing, detection.
DecodedPage decode_page(std::string_view bytes, std::string_view content_type);

/// Reads a page as a browser without scripts does. Throws `UnreadablePage` past the limits of size and nesting.
Document parse_html(std::string_view bytes, std::optional<Url> url = {}, std::string_view content_type = {});

}  // namespace trawl
