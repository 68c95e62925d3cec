#pragma once

#include <string>
#include <string_view>

namespace trawl {

/// `text` with a space for each character that a terminal would obey instead of showing.
std::string printable(std::string_view text);

/// The columns that a terminal gives `text`: two for each Chinese character.
std::size_t display_width(std::string_view text);

/// Cuts `text` to `width` columns, ending in an ellipsis if anything was lost.
std::string shorten(std::string_view text, std::size_t width);

/// `word` as a POSIX shell needs it typed.
std::string shell_quote(std::string_view word);

/// "1 site", "2 sites".
std::string counted(long count, std::string_view one, std::string_view many = {});

}  // namespace trawl
