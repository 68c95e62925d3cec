#pragma once

#include <string>
#include <vector>

#include "core/html/page_text.h"

namespace trawl {

/// A page as something to read, and not to search with.
struct Article {
  enum class Zone : std::uint8_t { body, link, heading, menu };

  /// Terms of one zone, within one block of text.
  struct Run {
    std::uint32_t first, end, block;
    Zone zone;
  };

  struct Anchor {
    Link link;
    std::size_t run = 0;  ///< The one that its text begins in, or that follows it.
    bool is_in_menu = false;
  };

  struct Image {
    Url url;
    std::string caption;
  };

  std::string title, description, language;
  std::string headline;  ///< Its first main heading, or else its title.
  std::string date;      ///< `YYYY-MM-DD`, as its markup gives it; or "".
  std::vector<std::string> keywords;
  std::string text;                ///< Without its menus, unless it has nothing else.
  std::vector<std::string> terms;  ///< All that are visible, without accents.
  std::vector<Run> runs;
  std::vector<Anchor> anchors;
  std::vector<Image> images;
  bool may_index = true, may_follow = true;
};

/// Reads HTML, XHTML-MP and WML alike.
Article read_article(const Document& page);

/// Takes in what `<meta name=robots>` or an `X-Robots-Tag` says.
void heed_robots_tag(std::string_view directives, Article& article);

}  // namespace trawl
