#pragma once

#include <span>
#include <string>

#include "integrate/catalog/catalog.h"

namespace trawl {

/// Writes a URL as rules have it: its host in lower case with no `www.` and no usual port, and its path. False if it
/// has no host. It is far quicker than `parse_url`, which it leaves only unusual URLs to.
bool write_address(std::string_view url, std::string& address);

class RuleBase {
 public:
  explicit RuleBase(std::vector<CatalogRule> rules);

  const std::vector<CatalogRule>& rules() const { return rules_; }

  /// For each URL, the place of its longest rule; or that past the last. `/news` is in the directory `/news/`.
  /// A few dozen at once are several times as quick as one by one, as their waits for memory overlap.
  std::vector<std::size_t> match(std::span<const std::string_view> urls) const;

 private:
  struct Slot {
    std::uint64_t digest = 0;  ///< Of a prefix without its last slash.
    const CatalogRule* rule = nullptr;
  };

  std::size_t place_of(std::uint64_t digest) const { return (digest >> 20) & (slots_.size() - 1); }

  std::vector<CatalogRule> rules_;
  std::vector<Slot> slots_;  // Flat, as matching spends its time waiting for memory.
};

}  // namespace trawl
