#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/html/document_builder.h"

/// All that we ask of myhtml. The library gets no fixes, so one source file knows it.
namespace trawl {

/// https://html.spec.whatwg.org/#parsing, with scripting off. `markup` is UTF-8.
void build_tree(std::string_view markup, DocumentBuilder& builder);

/// https://encoding.spec.whatwg.org/#concept-encoding-get: `GBK` for `gb2312`.
std::optional<std::string> encoding_for_label(std::string_view label);

/// https://html.spec.whatwg.org/#prescan-a-byte-stream-to-determine-its-encoding
std::optional<std::string> encoding_in_meta(std::string_view bytes);

}  // namespace trawl
