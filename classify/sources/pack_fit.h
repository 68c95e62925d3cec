#pragma once

#include <array>

#include "classify/fields/matcher.h"
#include "classify/sources/interface_text.h"

namespace trawl {

/// How an interface fits a pack, in terms that hold for any pack and any language.
struct PackFit {
  static constexpr std::size_t measures = 9;

  /// As logarithms: the domain's own fields by telling labels, those by plain ones, common fields, and lists of its
  /// values. Then whether it has a keyword, the fields that the pack requires, and any telling sign at all; the share
  /// of its attributes that are no field; and whether it asks something personal.
  std::array<float, measures> evidence{};
  float keywords = 0, unlike = 0;  ///< How often its text has the pack's keywords, and its neighbours'.
  bool is_possible = false;        ///< It has all that the pack requires, and some sign of the domain.
};

/// Reads interfaces and pages by one pack. Safe from any thread; `pack` must outlive it.
class PackLens {
 public:
  explicit PackLens(const Pack& pack);

  PackFit fit(const Schema& schema, const InterfaceText& text) const;

  /// Up to 1 for a page about the domain, and down to -1 for one about its neighbours. Both arguments are `terms`.
  double topic(std::span<const std::string> headline, std::span<const std::string> body) const;

  /// How many of the domain's own fields, and not common ones, `said` names.
  std::size_t own_fields_in(std::span<const std::string> said) const;

  const Pack& pack() const { return matcher_.pack(); }

 private:
  AttributeMatcher matcher_;
  Phrases labels_;
  Phrases topics_;  // Keywords and unlike words together, so that "flight status" is not also "flight".
};

}  // namespace trawl
