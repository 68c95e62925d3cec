#include "classify/sources/text_learner.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace trawl {

Plane term_weights(std::span<const TextSample> samples, Weighting weighting) {
  Plane frequencies(feature_places + 1);
  double all = weighting == Weighting::tf_idf ? static_cast<double>(samples.size()) : 0;
  for (const auto& sample : samples) {
    for (const auto& [place, times] : *sample.counts) {
      frequencies[place] += weighting == Weighting::tf_idf ? 1 : times;
      if (weighting == Weighting::tf_iwf) all += times;
    }
  }
  for (double& frequency : frequencies) frequency = 1 + std::log((all + 1) / (frequency + 1));
  return frequencies;
}

FeatureVector weighted(FeatureVector counts, const std::function<double(std::uint32_t)>& weight_of) {
  float squares = 0;
  for (auto& [place, value] : counts) {
    value = std::log2(1 + value) * static_cast<float>(weight_of(place));
    squares += value * value;
  }
  for (auto& feature : counts) feature.value /= std::sqrt(squares);
  return counts;
}

TextLearner::TextLearner(std::span<const TextSample> samples, std::vector<std::string> domains, Method method)
    : domains_(std::move(domains)), weights_(term_weights(samples, method.weighting)) {
  // Forms of no domain are many and alike.
  constexpr double cost = 3, cost_of_none = 0.6;
  for (const auto& sample : samples) {
    vectors_.push_back({vector_of(*sample.counts), sample.domain.empty() ? cost_of_none : cost});
    labels_.push_back(std::find(domains_.begin(), domains_.end(), sample.domain) - domains_.begin());
  }
  if (method.learner == Learner::neighbours) return;
  const auto trainer = method.learner == Learner::svm ? std::make_unique<SvmTrainer>(vectors_) : nullptr;
  for (std::size_t domain = 0; domain < domains_.size(); ++domain) {
    planes_.push_back(trainer ? trainer->train([&](std::size_t index) { return side_of(labels_[index] == domain); })
                              : bayes_plane(domain));
  }
}

FeatureVector TextLearner::vector_of(const FeatureVector& counts) const {
  return weighted(counts, [&](std::uint32_t place) { return weights_[place]; });
}

/// Multinomial, on the weighted vectors. Its log odds are scaled down to the range of an SVM's margins.
Plane TextLearner::bayes_plane(std::size_t domain) const {
  constexpr double smoothing = 0.02;
  constexpr double scale = 0.15;
  std::array<Plane, 2> sums{Plane(feature_places), Plane(feature_places)};
  std::array<double, 2> totals{};
  std::array<double, 2> counts{1, 1};
  for (std::size_t index = 0; index < vectors_.size(); ++index) {
    const bool is_own = labels_[index] == domain;
    ++counts[is_own];
    for (const auto& [place, value] : vectors_[index].features) {
      sums[is_own][place] += value;
      totals[is_own] += value;
    }
  }
  double known = 0;
  for (std::size_t place = 0; place < feature_places; ++place) known += sums[0][place] + sums[1][place] > 0;
  Plane plane(feature_places + 1);
  for (std::size_t place = 0; place < feature_places; ++place) {
    const auto chance = [&](bool side) { return (sums[side][place] + smoothing) / (totals[side] + smoothing * known); };
    if (sums[0][place] + sums[1][place] > 0) plane[place] = scale * std::log(chance(true) / chance(false));
  }
  plane.back() = scale * std::log(counts[1] / counts[0]);
  return plane;
}

std::vector<double> TextLearner::votes(const FeatureVector& vector) const {
  constexpr std::size_t neighbours = 7;
  constexpr double doubt = 0.3;
  Plane own(feature_places + 1);
  for (const auto& [place, value] : vector) own[place] = value;
  std::vector<std::pair<double, std::size_t>> nearest;
  nearest.reserve(vectors_.size());
  for (std::size_t index = 0; index < vectors_.size(); ++index) {
    nearest.emplace_back(margin_of(own, vectors_[index].features), labels_[index]);
  }
  std::sort(nearest.begin(), nearest.end(), std::greater());
  nearest.resize(std::min(nearest.size(), neighbours));
  double all = doubt;
  for (const auto& neighbour : nearest) all += neighbour.first;
  std::vector<double> margins(domains_.size(), -1);
  for (const auto& [cosine, label] : nearest) {
    if (label < margins.size()) margins[label] += 2 * cosine / all;
  }
  return margins;
}

std::vector<double> TextLearner::margins(const FeatureVector& counts) const {
  const auto vector = vector_of(counts);
  if (planes_.empty()) return votes(vector);
  std::vector<double> margins;
  margins.reserve(planes_.size());
  for (const auto& plane : planes_) margins.push_back(margin_of(plane, vector));
  return margins;
}

}  // namespace trawl
