#pragma once

#include <vector>

#include "core/url/url.h"

namespace trawl {

/// A URL, or a bare host under a real top-level domain, which is taken for `http` as curl takes it.
std::optional<Url> parse_site(std::string_view text);

/// Reads a list of sites line by line, as people keep them: one to a line, several to a line, a column of a table with
/// any separator, or JSON Lines with a `url`.
class SiteListReader {
 public:
  /// Empty for a comment, a blank row, and a title or header above the first site. Nothing for any other line that
  /// names no site.
  std::optional<std::vector<Url>> read_line(std::string_view line);

 private:
  void read_header(std::string_view line);

  bool has_begun_ = false;
  char separator_ = '\0';  // Of a table with a header.
  std::optional<std::size_t> column_;
};

}  // namespace trawl
