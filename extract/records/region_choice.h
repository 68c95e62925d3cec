#pragma once

#include "core/learn/features.h"
#include "extract/records/repetition.h"

namespace trawl {

inline constexpr std::string_view region_features_version = "regions-1";

struct RegionCandidate {
  Region region;
  FeatureVector features;
};

/// A page's repeated structures, each with what tells a list of results from a menu, a filter or an advert.
std::vector<RegionCandidate> region_candidates(const Document& page);

/// The same, likeliest first by the built-in model. Each `score` is its odds against the first.
std::vector<Region> ranked_regions(const Document& page);

/// The records of the likeliest; none if nothing repeats.
std::vector<Stretch> main_region(const Document& page);

}  // namespace trawl
