#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "core/html/document.h"

namespace trawl {

/// What a reader sees from node `first` up to `end`, on one line. A select's options and a text area's content are
/// values, not text, and are left out.
std::string visible_text(const Document& page, NodeId first, NodeId end);
std::string visible_text(const Document& page, NodeId node);

/// The same, with the parts that are hidden for now: a closed dialog or tab still has its words.
std::string written_text(const Document& page, NodeId first, NodeId end);
std::string written_text(const Document& page, NodeId node);

/// A link's or button's text, or failing that what its images and attributes say.
std::string caption_of(const Document& page, NodeId node);

std::string title_of(const Document& page);

/// The page's own account of its subject: title, description, keywords and main headings.
std::string headline_of(const Document& page);

/// The language tag that the page declares, in lower case; or "".
std::string language_of(const Document& page);

struct Refresh {
  Url url;
  std::chrono::seconds delay;
};

/// Where `<meta http-equiv=refresh>` sends the reader.
std::optional<Refresh> refresh_of(const Document& page);

struct Link {
  NodeId node;
  Url url;
  std::string caption;
  bool is_frame = false;  ///< Or a refresh: part of the page, and no choice of the reader's.
};

std::vector<Link> links_of(const Document& page);

}  // namespace trawl
