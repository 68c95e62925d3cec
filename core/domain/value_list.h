#pragma once

#include <re2/re2.h>

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/text/phrases.h"

namespace trawl {

/// Things that sites spell in many ways: airports, airlines, cabins. Several codes may share a name, as a city's
/// airports do.
class ValueList {
 public:
  struct Item {
    std::string code;
    std::vector<std::string> names;  ///< The first in each language is the usual one.
  };

  /// `open` matches the values that are valid though not listed; it may be null.
  ValueList(std::vector<Item> items, bool shows_codes, std::shared_ptr<const RE2> open);

  const std::vector<Item>& items() const { return items_; }

  /// The codes that `text` may mean: several for `New York`, one for `New York (JFK)`, and none if it is unknown.
  /// An unlisted value that `open` admits is its own code.
  std::vector<std::string> resolve(std::string_view text) const;
  /// The same, of listed codes only.
  std::vector<std::string> resolve_listed(std::string_view text) const;

  /// How many words of `text` are in no name.
  std::size_t count_other_words(std::string_view text) const;

  /// The usual name of `code`; the code itself if it has none.
  std::string name_of(const std::string& code, bool in_chinese = false) const;
  /// What a record shows for `code`.
  std::string shown(const std::string& code) const { return shows_codes_ ? code : name_of(code); }
  bool shows_codes() const { return shows_codes_; }
  bool is_open() const { return open_ != nullptr; }

  /// An RE2 pattern for its names in running text, and for its codes if it shows those and is open.
  std::string pattern() const;
  std::vector<std::string> spellings() const;

 private:
  std::vector<Item> items_;
  bool shows_codes_;
  std::shared_ptr<const RE2> open_;
  std::unordered_map<std::string, std::size_t> by_code_;
  Phrases names_;
};

}  // namespace trawl
