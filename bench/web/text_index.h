#pragma once

#include <unordered_map>

#include "bench/web/site.h"

namespace trawl {

/// The generated web's search engine: BM25, weighted by each site's fame. Pages with all the words come first, and then
/// those with some. A site has at most two hits, and a query at most ten pages.
class TextIndex {
 public:
  static constexpr std::size_t page_size = 10;

  struct Hit {
    const GeneratedSite* site;
    std::string path;
  };

  explicit TextIndex(const std::vector<GeneratedSite>& sites);

  /// `page` counts from 1.
  std::vector<Hit> search(std::string_view query, int page) const;

 private:
  std::vector<Hit> documents_;
  std::vector<double> lengths_;
  std::unordered_map<std::string, std::map<std::size_t, int>> postings_;
};

}  // namespace trawl
