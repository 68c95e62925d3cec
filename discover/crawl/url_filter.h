#pragma once

#include "core/domain/pack.h"
#include "core/html/page_text.h"

namespace trawl {

/// Drops the URLs that are plainly of no use or not safe to follow, and orders the rest by the domain's hints.
class UrlFilter {
 public:
  static constexpr double seed_priority = 5;
  static constexpr double home_priority = 2;
  /// Once a site has yielded an interface, only leads this good are still followed.
  static constexpr double promising = 2.5;

  explicit UrlFilter(const Pack& pack);

  /// Nothing for one that is dropped.
  std::optional<double> priority_of_hit(const Url& url) const;
  std::optional<double> priority_of_link(const Link& link, int depth) const;

  bool has_hint(const Url& url) const;

 private:
  bool is_file(const Url& url) const;

  std::vector<std::string> hints_;
  Phrases keywords_, unlike_;
  std::vector<std::string> unrelated_sites_, extensions_;
};

}  // namespace trawl
