#include "core/learn/features.h"

#include <algorithm>
#include <cmath>

#include "core/base/hash.h"

namespace trawl {

void FeatureBuilder::add(std::string_view token, std::string_view cause) {
  group_.push_back({stable_hash(token), group_.size()});
  if (trace_) causes_.emplace_back(cause.empty() ? token : cause);
}

void FeatureBuilder::close_group(std::string_view name, float length) {
  std::sort(group_.begin(), group_.end(), [](Token a, Token b) { return a.hash < b.hash; });
  group_.erase(std::unique(group_.begin(), group_.end(), [](Token a, Token b) { return a.hash == b.hash; }),
               group_.end());
  for (const auto& token : group_) {
    const auto hash = stable_hash(name, token.hash);
    features_.push_back({static_cast<std::uint32_t>(hash ^ (hash >> 32)) % feature_places,
                         length / std::sqrt(static_cast<float>(group_.size()))});
    if (trace_) trace_->push_back({features_.back(), std::string(name) + ": " + causes_[token.order]});
  }
  group_.clear();
  causes_.clear();
}

FeatureVector FeatureBuilder::finish() && {
  std::stable_sort(features_.begin(), features_.end(), [](Feature a, Feature b) { return a.place < b.place; });
  FeatureVector merged;
  for (const auto& feature : features_) {
    if (merged.empty() || merged.back().place != feature.place) merged.push_back({feature.place, 0});
    merged.back().value += feature.value;
  }
  return merged;
}

}  // namespace trawl
