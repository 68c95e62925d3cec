#pragma once

#include <cstdint>
#include <string>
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

/// A feature, and what on the page gave rise to it.
struct TracedFeature {
  Feature feature;
  std::string cause;
};

/// Gathers features in groups. Each group is scaled to a set length, so that a wordy one drowns no other.
class FeatureBuilder {
 public:
  /// Each feature is also added to `trace`, if that is not null.
  explicit FeatureBuilder(std::vector<TracedFeature>* trace = nullptr) : trace_(trace) {}

  /// Adds `token` to the open group; a second time changes nothing. `cause` is for the trace, and is else the token.
  void add(std::string_view token, std::string_view cause = {});
  /// Tokens of groups with different names are different features.
  void close_group(std::string_view name, float length);

  FeatureVector finish() &&;

 private:
  struct Token {
    std::uint64_t hash;
    std::size_t order;
  };
  std::vector<TracedFeature>* trace_;
  std::vector<Token> group_;
  std::vector<std::string> causes_;
  FeatureVector features_;
};

}  // namespace trawl
