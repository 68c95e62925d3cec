#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace trawl {

struct TrainedRegions {
  struct Figures {
    double learned = 0, most_text = 0, best_possible = 0;  ///< Record F1, by each way to choose among the candidates.
  };
  std::string model;
  std::map<std::string, Figures> by_set;  ///< Cross-validated, grouped by site.
};

/// Learns which of a page's repeated structures is its list. `folder` has `pages/` and `gold.jsonl`, with lines
/// `{page, site, set, records: [[TEXT]]}`.
TrainedRegions train_regions(const std::filesystem::path& folder);

}  // namespace trawl
