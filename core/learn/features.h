#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace trawl {

/// Features are hashed into this many places, so that a model needs no vocabulary.
inline constexpr std::uint32_t feature_places = 1U << 16;

struct Feature {
  std::uint32_t place;
  float value;
};

/// In order of place, each place once.
using FeatureVector = std::vector<Feature>;

/// Gathers features in groups. Each group is scaled to a set length, so that a wordy one drowns no other.
class FeatureBuilder {
 public:
  /// Adds `token` to the open group; a second time changes nothing.
  void add(std::string_view token);
  /// Tokens of groups with different names are different features.
  void close_group(std::string_view name, float length);

  FeatureVector finish() &&;

 private:
  std::vector<std::uint64_t> group_;
  FeatureVector features_;
};

}  // namespace trawl
