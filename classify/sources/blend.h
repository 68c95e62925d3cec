#pragma once

#include <optional>

#include "classify/sources/pack_fit.h"

namespace trawl {

/// Weighs an interface's fit to a pack, and the margin of its text where a learner knows the domain and the language.
/// The weights are the same for all domains, which is why a new pack needs no training.
struct Blend {
  struct Case {
    const PackFit* fit;
    std::optional<double> margin;  ///< From a learner that has not seen its site.
    bool is_of_domain;
  };

  /// Each is the measures' weights, then the margin's, then the bias.
  std::vector<double> with_text, pack_alone;

  static Blend fitted_to(std::span<const Case> cases);

  /// `context` is what the page is about, as `PackLens::topic` gives it.
  double log_odds(const PackFit& fit, std::optional<double> margin, double context = 0) const;
};

}  // namespace trawl
