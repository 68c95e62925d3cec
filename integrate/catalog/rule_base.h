#pragma once

#include <string>
#include <unordered_map>

#include "integrate/catalog/catalog.h"

namespace trawl {

/// Writes a URL as rules have it: its host in lower case with no `www.` and no usual port, and its path. False if it
/// has no host. It is far quicker than `parse_url`, which it leaves only unusual URLs to.
bool write_address(std::string_view url, std::string& address);

class RuleBase {
 public:
  explicit RuleBase(std::vector<CatalogRule> rules);

  const std::vector<CatalogRule>& rules() const { return rules_; }

  /// The longest rule for an address; or null. `/news` is in the directory `/news/`.
  const CatalogRule* match(std::string_view address) const;

 private:
  std::vector<CatalogRule> rules_;
  /// Without the last slash. A directory that only leads to rules has null.
  std::unordered_map<std::string_view, const CatalogRule*> directories_;
};

}  // namespace trawl
