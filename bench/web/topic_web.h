#pragma once

#include "app/demo/local_server.h"

namespace trawl {

/// A simulated web of sites with a hundred pages each, of which a tenth are about aircraft. Those use many names for
/// them, and other pages use some of those names in other senses.
class TopicWeb {
 public:
  TopicWeb(std::uint64_t seed, int pages);

  /// The home pages of five general sites.
  std::vector<std::string> seeds() const;

  bool is_on_topic(const std::string& url) const;

  /// The share of pages about aircraft among those that have been requested.
  double harvest_rate() const;

  /// The same for the first `count` of a breadth-first crawl from the seeds.
  double breadth_first_rate(int count) const;

  long requested_on_topic() const;

 private:
  struct Page {
    std::size_t theme = 0;
    std::string subject, title;
    std::vector<int> links;
  };

  std::string url_of(int page) const;
  std::vector<int> requested() const;
  Served serve(const Call& call) const;

  std::uint64_t seed_;
  std::vector<Page> pages_;
  LocalServer server_;
};

}  // namespace trawl
