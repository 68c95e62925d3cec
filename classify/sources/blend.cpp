#include "classify/sources/blend.h"

#include <cmath>
#include <deque>

#include "core/learn/logistic.h"

namespace trawl {
namespace {

constexpr std::size_t weights = PackFit::measures + 2;

FeatureVector features_of(const PackFit& fit, double margin) {
  FeatureVector features;
  for (const float value : fit.evidence) features.push_back({static_cast<std::uint32_t>(features.size()), value});
  features.push_back({PackFit::measures, static_cast<float>(margin)});
  return features;
}

std::vector<double> fit_weights(std::span<const Blend::Case> cases, bool with_text) {
  // An interface is of one domain and not of seven, and a source that is missed costs more than one to disable.
  constexpr double weight_of_own = 4;
  constexpr int passes = 150;
  std::deque<FeatureVector> features;
  std::vector<WeightedSample> samples;
  for (const auto& [fit, margin, is_of_domain] : cases) {
    if (!fit->is_possible || (with_text && !margin)) continue;
    samples.push_back({&features.emplace_back(features_of(*fit, with_text ? *margin : 0)), is_of_domain,
                       is_of_domain ? weight_of_own : 1});
  }
  auto plane = fit_logistic(std::move(samples), passes);
  plane[weights - 1] = plane.back();
  plane.resize(weights);
  return plane;
}

}  // namespace

Blend Blend::fitted_to(std::span<const Case> cases) { return {fit_weights(cases, true), fit_weights(cases, false)}; }

double Blend::log_odds(const PackFit& fit, std::optional<double> margin, double context) const {
  constexpr double impossible = -20;
  if (!fit.is_possible) return impossible;
  // The corpora have no page around their interfaces and none of a neighbouring domain, so these are set by hand.
  constexpr double by_context = 4.5;
  constexpr double by_balance = 3;
  const double sum = margin_of(margin ? with_text : pack_alone, features_of(fit, margin.value_or(0))) +
                     by_context * std::max(context, 0.0);
  constexpr double by_unlike = 1.4;
  const double own = std::log2(1 + std::min(fit.keywords, 4.0F)) - by_unlike * std::log2(1 + fit.unlike);
  // "Check flight status" is no fare search, whatever its page is about.
  const double balance = own + (context < 0 ? by_unlike * (context - 0.6) : 0);
  return balance < 0 ? std::min(sum, 2.0) + by_balance * balance : sum;
}

}  // namespace trawl
