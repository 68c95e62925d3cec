#pragma once

#include "core/html/form.h"

namespace trawl {

/// The value that an `<input>` or `<button>` starts with, after its type's
/// https://html.spec.whatwg.org/#value-sanitization-algorithm.
std::string input_value(const Document& page, NodeId input, ControlType type);

}  // namespace trawl
