#pragma once

#include "classify/sources/classifier.h"

namespace trawl {

struct MinedKeyword {
  std::string word;
  std::size_t sites = 0;
  double weight = 0;
};

/// The words that many of `texts` have and few other interfaces do, best first. Each text is one site's: its headline
/// and what its form says. The labels of shared fields and other words of any form are left out.
std::vector<MinedKeyword> mine_keywords(std::span<const std::string> texts, const Classifier& classifier);

}  // namespace trawl
