#include "discover/crawl/link_model.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/learn/calibration.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr double bias = -2.6;

/// In log odds.
constexpr std::pair<std::string_view, double> first_weights[] = {
    {clue::hit, 2.4},    {clue::home, 3},      {clue::frame, 2.2},    {clue::foreign, -0.8},  {clue::sitemap, 0.5},
    {clue::guess, -0.4}, {clue::mapped, -1.2}, {clue::orphan, 2},     {clue::dated, -1.5},    {clue::query, -0.2},
    {clue::wordy, -1.2}, {clue::search, 1.8},  {clue::advanced, 1.5}, {clue::keyword, 1},     {clue::hint, 0.5},
    {clue::side, -1.2},  {clue::unlike, -1.2}, {clue::onward, 1.2},   {clue::directory, 0.5}, {clue::language, 1},
    {"#depth2", -0.7},   {"#depth3", -1.2},    {"#depth4", -2}};

}  // namespace

bool has_clue(std::string_view clues, std::string_view mark) { return contains(clues, mark); }

void add_clue(std::string& clues, std::string_view mark, bool holds) {
  if (holds) clues.append(" ").append(mark);
}

LinkFeatures link_features(std::string_view clues, int depth) {
  LinkFeatures features{stable_hash("#depth" + std::to_string(depth))};
  for (const auto word : split(clues, " ")) features.push_back(stable_hash(word));
  std::sort(features.begin(), features.end());
  features.erase(std::unique(features.begin(), features.end()), features.end());
  return features;
}

LinkModel::LinkModel() {
  for (const auto& [mark, weight] : first_weights) weights_[stable_hash(mark)] = weight;
}

double LinkModel::chance(const LinkFeatures& features) const {
  double log_odds = bias;
  for (const auto feature : features) {
    if (const auto weight = weights_.find(feature); weight != weights_.end()) log_odds += weight->second;
  }
  return logistic(log_odds);
}

void LinkModel::learn(std::span<const LinkLesson> lessons) {
  // No weight moves further than this for one site, however many links it has.
  constexpr double longest_step = 0.5;
  std::unordered_map<std::uint64_t, double> slopes;
  for (const auto& [features, is_on_path, weight] : lessons) {
    const double error = weight * (is_on_path - chance(*features));
    for (const auto feature : *features) slopes[feature] += error;
  }
  for (const auto& [feature, slope] : slopes) weights_[feature] += longest_step * std::clamp(slope, -1.0, 1.0);
}

}  // namespace trawl
