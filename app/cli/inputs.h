#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/net/http.h"

namespace trawl {

inline const std::string inputs_help =
    "An INPUT is a URL, an HTML file, a folder of them, or - for a page or a list of inputs on standard input.\n"
    "Reading a saved page sends no request.";

struct Input {
  std::string name;  ///< The URL or path, as given.
  std::optional<Url> url;
  std::optional<std::string> content;  ///< Of a page from standard input.
};

/// Opens folders, in order of name, and standard input.
std::vector<Input> expand_inputs(const std::vector<std::string>& operands);

/// A saved page, as if a server had sent it. Throws an `Error` if it cannot be read or is no web page.
Response read_saved_page(const Input& input, std::size_t max_bytes);

}  // namespace trawl
