#pragma once

#include <unordered_set>

#include "core/domain/pack.h"

namespace trawl {

/// Drops the URLs that are plainly of no use or not safe to follow. Safe from any thread.
class UrlFilter {
 public:
  explicit UrlFilter(const Pack& pack);

  bool passes(const Url& url) const;

  /// Whether it is of a sane length, and its ending is not that of another kind of file.
  bool may_be_page(const Url& url) const;

  /// Whether its host or path has one of the domain's words.
  bool has_hint(const Url& url) const;
  bool has_hint(std::string_view text) const;

  /// Without its session id, and without its fragment unless that is a script's route.
  Url canonical(Url url) const;

 private:
  std::vector<std::string> hints_;
  std::unordered_set<std::string> unrelated_sites_, extensions_, sessions_;
};

/// The same for URLs that differ only in numbers, slugs and the values of their parameters.
std::string pattern_of(const Url& url);

/// Whether it looks like one of a calendar's or an archive's endless pages.
bool is_dated(const Url& url);

}  // namespace trawl
