#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/html/document.h"
#include "core/text/phrases.h"

namespace trawl {

/// A record's text between two boundaries of markup or punctuation: what may be one value.
struct Piece {
  Stretch nodes;
  std::string text;
  std::uint64_t path = 0;  ///< The same for its like in other records.
  std::string caption;     ///< What stands before it to name it, without a colon: "by", "ISBN".
  NodeId link = no_node;
  bool is_heading = false, is_bold = false;
  bool is_term = false;   ///< It stands where a list or a table has its captions.
  bool is_whole = false;  ///< It is preformatted, and is not cut at punctuation.
};

/// Cuts each record into pieces. Words that a site highlights stay in their piece. `labels` are captions to be
/// recognised though few of the records have them; it may be null.
std::vector<std::vector<Piece>> pieces_of(const Document& page, std::span<const Stretch> records,
                                          const Phrases* labels);

}  // namespace trawl
