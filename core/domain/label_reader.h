#pragma once

#include <set>

#include "core/domain/pack.h"

namespace trawl {

/// The words of a label that say what is asked for: not "please enter", and not what stands in brackets, unless that is
/// all there is.
std::vector<std::string> telling_words(std::string_view label);
/// The same, stemmed.
std::vector<std::string> telling_terms(std::string_view label);

/// `ctl00$hdnFromCode` says "from".
std::string wording_of_name(std::string_view control_name);

/// A field's name as conditions and columns take it: `Max. rent:` becomes `max_rent`. "" if it has no letter.
std::string field_name_of(std::string_view wording);

/// Finds the fields that a label names. Safe from any thread; `pack` must outlive it.
class LabelReader {
 public:
  struct Naming {
    std::size_t field;  ///< Its place in the pack.
    double share;       ///< Up to 1: how much of what the label says is the field's phrases.
    double
        strength;  ///< The share, and more for a phrase that comes first, is no other field's, or is letter for letter.
  };

  explicit LabelReader(const Pack& pack);

  /// Strongest first, and then in the pack's order. A remark in brackets is read only if the rest names nothing.
  std::vector<Naming> read(std::string_view label) const;

 private:
  std::vector<Naming> read_plain(std::string_view text) const;

  const Pack& pack_;
  Phrases labels_;
  Phrases keywords_;
  std::set<std::pair<std::size_t, std::string>> spellings_;
};

}  // namespace trawl
