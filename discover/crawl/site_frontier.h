#pragma once

#include "core/store/frontier_rows.h"
#include "discover/crawl/link_model.h"

namespace trawl {

/// One site's leads, and the choice of which to read next and when to give up.
class SiteFrontier {
 public:
  static constexpr int least_pages = 4, most_pages = 60;

  struct Choice {
    const Lead* lead;  ///< It lasts until the next `add`.
    double value;      ///< About the chance that it is a step towards a new interface.
  };

  /// False if it adds nothing: the URL is known by as good a link, or the site has leads enough.
  bool add(const Lead& lead);
  /// Records how a lead's page turned out.
  void close(const Lead& lead);

  /// Nothing once the site is not worth another page.
  std::optional<Choice> best(const LinkModel& model) const;

  /// That the site has an interface of the domain, going by how it was reached and what its pages are about.
  double belief() const;
  /// Its home page's, or if that tells nothing, the mean over the pages that do.
  double topic() const;
  bool is_fruitful() const { return is_fruitful_; }
  bool is_unread() const { return read_ == 0; }

  /// The links that led to its interfaces, and those that did not.
  std::vector<LinkLesson> lessons() const;
  /// The candidate query words on its pages, each once.
  std::vector<std::string_view> mentions() const;

 private:
  struct Entry {
    Lead lead;
    LinkFeatures features;
    std::uint64_t pattern = 0, twin = 0;  // Twins have the same pattern and caption; 0 for no caption.
  };
  double relevance() const;
  double value_of(const Entry& entry, const LinkModel& model) const;
  int reads_of(std::uint64_t key) const;

  std::vector<Entry> entries_;
  std::unordered_map<std::string, std::size_t> by_url_;
  std::unordered_map<std::uint64_t, int> reads_;  // By pattern and by twin.
  int read_ = 0, failed_ = 0, left_ = 0, promises_read_ = 0;
  bool is_fruitful_ = false;
  double trust_ = 0, best_topic_ = 0, topic_sum_ = 0, home_topic_ = 0;
  int topical_pages_ = 0;
};

}  // namespace trawl
