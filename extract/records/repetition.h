#pragma once

#include <vector>

#include "extract/records/record.h"

namespace trawl {

/// Sums over a page's visible text, each in constant time for any stretch.
class TextMeasures {
 public:
  explicit TextMeasures(const Document& page);

  double text_in(Stretch stretch) const { return sums_[stretch.end].text - sums_[stretch.first].text; }
  double link_text_in(Stretch stretch) const { return sums_[stretch.end].link_text - sums_[stretch.first].link_text; }
  double pieces_in(Stretch stretch) const { return sums_[stretch.end].pieces - sums_[stretch.first].pieces; }

 private:
  struct Sums {
    std::uint32_t text = 0, link_text = 0, pieces = 0;
  };
  std::vector<Sums> sums_;
};

/// Alike stretches of a page that may be its records.
struct Region {
  std::vector<Stretch> records;
  double score = 0;
  double likeness = 0;        ///< The mean, of each record to the usual one.
  std::size_t left_out = 0;   ///< Stretches among them that are too unlike.
  bool is_scattered = false;  ///< They have one path but several parents, as in a grid.
};

/// Finds runs of alike siblings, and alike elements on one path. Gives those that carry the most text, each with enough
/// inner structure to be more than a menu item; best first.
std::vector<Region> mine_regions(const Document& page, const TextMeasures& measures, std::size_t most);

}  // namespace trawl
