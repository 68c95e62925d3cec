#pragma once

#include "core/html/document.h"

namespace trawl {

/// Reads what `trawlSnapshot` in scripts/page.js wrote: `{url, encoding, nodes, owners}`. `nodes` are in document
/// order, each `[depth, hidden, x, y, width, height]` followed by its text, or by its name and a flat list of
/// attribute names and values. `owners` pairs controls with forms.
///
/// `keep_url` is false for a saved page that was shown under a made-up address. Throws `UnreadablePage`.
Document read_snapshot(std::string_view json, bool keep_url);

/// `text` as a string literal for a script.
std::string script_literal(const std::string& text);

}  // namespace trawl
